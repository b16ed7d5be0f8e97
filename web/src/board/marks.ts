// What a board shows beside its position.

import type { Candidate, Conclusion, Crop } from "../payloads";
import type { Grade } from "../words";

export interface Marks {
  /** On the square or the stone of the last move. */
  grade?: Grade;
  /** The move that punishes the last one. */
  reply?: string;
  /** The move to play in this position. */
  best?: string;
  candidates?: Candidate[];
  /** The rest is for Go: the points that would have been better than the last move. */
  instead?: string[];
  stones?: string[];
  /** The moves of a variation, to be numbered. */
  line?: string[];
  ownership?: number[];
  count?: Conclusion;
}

export interface BoardProps<Own> {
  position: Own;
  isFlipped: boolean;
  marks: Marks;
  /** The part of a Go board that shows. */
  crop?: Crop | null;
  /** Without it, no move can be made. */
  onMove?: (name: string) => void;
}
