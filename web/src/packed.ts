import { gunzipSync, strFromU8, strToU8 } from "fflate";

/** The JSON that gsa put into the element `id`, gzipped and in base64. */
export function unpacked(id: string): unknown {
  const bytes = strToU8(atob(document.getElementById(id)?.textContent ?? ""), true);
  return JSON.parse(strFromU8(gunzipSync(bytes)));
}
