//! A child and its descendants, as a job object. The system ends them when gsa ends in any way.

use std::any::Any;
use std::io;
use std::process::ExitStatus;

use process_wrap::tokio::{
    ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, JobObjectHandle,
    KillOnDrop,
};
use tokio::process::Command;
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_NEW_PROCESS_GROUP,
};

use super::this_process::{GIVES_WAY, count_child};
use crate::sys::process_group::Pipes;

pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    is_counted: bool,
}

/// Ends a tree from any thread.
pub struct TreeHandle(JobObjectHandle);

impl TreeHandle {
    pub fn kill(&self) {
        self.0.terminate(1).ok();
    }
}

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<(ProcessTree, TreeHandle)> {
        // Ctrl-C then reaches gsa alone, which would otherwise restart the engine.
        let mut flags = CREATE_NEW_PROCESS_GROUP;
        if GIVES_WAY.get() {
            flags |= BELOW_NORMAL_PRIORITY_CLASS;
        }
        let child = CommandWrap::from(command)
            .wrap(CreationFlags(flags))
            .wrap(KillOnDrop)
            .wrap(JobObject)
            .spawn()?;
        let job = (child.as_ref() as &dyn Any)
            .downcast_ref::<JobObjectChild>()
            .ok_or_else(|| io::Error::other("the child process has no job"))?;
        let handle = TreeHandle(job.job_handle().clone());
        let tree = ProcessTree {
            child,
            is_counted: false,
        };
        Ok((tree, handle))
    }

    pub fn id(&self) -> Option<u32> {
        self.child.id()
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        Some(Pipes {
            stdin: self.child.stdin().take()?,
            stdout: self.child.stdout().take()?,
            stderr: self.child.stderr().take()?,
        })
    }

    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        self.child.inner_mut().wait().await
    }

    /// Waits for a tree that has been killed.
    pub async fn reap(&mut self) {
        if let Some(process) = self.child.process_handle().filter(|_| !self.is_counted) {
            count_child(process);
            self.is_counted = true;
        }
        self.wait().await.ok();
    }
}
