//! Running a bot as a child process that knows only the stand-in.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::Notify;

use crate::state::wait;
use crate::{Discord, TOKEN, WAIT_TIMEOUT};

/// A bot that is yet to be started. It can be spawned several times.
pub struct Launch {
    command: Command,
    api_base: String,
    input: Vec<u8>,
}

/// A running bot. It is killed when dropped, and prints its log if the test is failing.
pub struct Bot {
    child: Child,
    pid: u32,
    output: Arc<Output>,
}

#[derive(Default)]
struct Output {
    /// The text so far, and how many of the two pipes have ended.
    captured: Mutex<(String, u8)>,
    changed: Notify,
}

impl Discord {
    /// Prepares a program, with only `PATH`, `DISCORD_TOKEN` and `DISCORD_API_BASE` in its
    /// environment.
    pub fn bot(&self, program: impl AsRef<OsStr>) -> Launch {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .env("DISCORD_TOKEN", TOKEN);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        Launch {
            command,
            api_base: self.api_base(),
            input: Vec::new(),
        }
    }
}

impl Launch {
    /// Adds arguments.
    pub fn args(&mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> &mut Self {
        self.command.args(args);
        self
    }

    /// Sets the working directory.
    pub fn cwd(&mut self, directory: impl AsRef<Path>) -> &mut Self {
        self.command.current_dir(directory);
        self
    }

    /// Sets a variable. `DISCORD_API_BASE` always names the stand-in.
    pub fn env(&mut self, name: &str, value: impl AsRef<OsStr>) -> &mut Self {
        self.command.env(name, value);
        self
    }

    /// Removes a variable, such as `DISCORD_TOKEN`.
    pub fn env_remove(&mut self, name: &str) -> &mut Self {
        self.command.env_remove(name);
        self
    }

    /// Pipes a text to its standard input, which is otherwise empty.
    pub fn input(&mut self, text: &str) -> &mut Self {
        self.command.stdin(Stdio::piped());
        self.input = text.into();
        self
    }

    /// Starts the process.
    pub fn spawn(&mut self) -> Bot {
        let spawned = self.command.env("DISCORD_API_BASE", &self.api_base).spawn();
        let program = self.command.as_std().get_program();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot start {program:?}: {error}"));
        if let Some(mut pipe) = child.stdin.take() {
            let input = self.input.clone();
            tokio::spawn(async move { pipe.write_all(&input).await });
        }
        let output = Arc::new(Output::default());
        tokio::spawn(capture(
            child.stdout.take().expect("a piped stdout"),
            output.clone(),
        ));
        tokio::spawn(capture(
            child.stderr.take().expect("a piped stderr"),
            output.clone(),
        ));
        Bot {
            pid: child.id().expect("a running child"),
            child,
            output,
        }
    }
}

async fn capture(pipe: impl AsyncRead + Unpin, output: Arc<Output>) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while let Ok(1..) = pipe.read_until(b'\n', &mut line).await {
        output
            .captured
            .lock()
            .unwrap()
            .0
            .push_str(&String::from_utf8_lossy(&line));
        output.changed.notify_waiters();
        line.clear();
    }
    output.captured.lock().unwrap().1 += 1;
    output.changed.notify_waiters();
}

impl Bot {
    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.pid
    }

    /// Its stdout and stderr so far, interleaved by line.
    pub fn log(&self) -> String {
        self.output.captured.lock().unwrap().0.clone()
    }

    /// Waits for a line that contains `text`, and returns the first one. A newline in `text` matches
    /// the line's end. Panics at once if the
    /// output ends.
    pub async fn wait_for_log(&self, text: &str) -> String {
        let look = || {
            let (log, ended) = &*self.output.captured.lock().unwrap();
            let line = log
                .split_inclusive('\n')
                .find(|line| line.contains(text))
                .map(|line| line.trim_end().to_owned());
            (line.is_some() || *ended == 2).then_some(line)
        };
        let line = wait(&self.output.changed, WAIT_TIMEOUT, look)
            .await
            .flatten();
        line.unwrap_or_else(|| panic!("the bot never logged {text:?}"))
    }

    /// Whether it has not exited yet.
    pub fn running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        self.signal(Signal::TERM);
    }

    /// Sends SIGINT.
    pub fn interrupt(&self) {
        self.signal(Signal::INT);
    }

    /// Sends SIGKILL, and waits until the process is gone.
    pub async fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.wait().await;
    }

    /// Waits until it has exited and its log is complete.
    pub async fn wait(&mut self) -> ExitStatus {
        let exit = tokio::time::timeout(WAIT_TIMEOUT, self.child.wait()).await;
        let status = exit
            .expect("the bot should have exited by now")
            .expect("an exit status");
        wait(&self.output.changed, WAIT_TIMEOUT, || {
            (self.output.captured.lock().unwrap().1 == 2).then_some(())
        })
        .await;
        status
    }

    fn signal(&self, signal: Signal) {
        // A reaped child has no id, so a process that reuses the number is never hit.
        if let Some(pid) = self.child.id().and_then(|id| Pid::from_raw(id as i32)) {
            kill_process(pid, signal).expect("a signal to our own child");
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- log of bot {} ---\n{}", self.pid, self.log());
        }
    }
}
