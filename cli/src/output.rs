//! All that is written: boards, findings, progress and the exit status.

use std::fmt::{self, Write as _};
use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::Value;
use sudoku_validator_core::Board;

use crate::finding::{Finding, printable, write_json};

/// A run that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Layout {
    /// 81 cells on one line
    #[default]
    Lines,
    /// Nine rows, with an empty line after each grid
    Grids,
    /// Nine lists of nine numbers on one line
    Json,
}

/// Where findings go.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Report {
    /// To standard error, since boards go to standard output.
    #[default]
    Aside,
    Text,
    Json,
    /// As JSON, among the boards that have none. Each object has its answer under this key.
    Outcomes {
        answer_key: &'static str,
    },
    Quiet,
}

pub struct Output {
    pub report: Report,
    file: String,
    boards: String,
    findings: String,
    wrong: u64,
    errors: u64,
    /// Some findings could not be written to standard error, though someone was there to read them.
    has_lost_findings: bool,
    started: Instant,
    progress: ProgressBar,
}

impl Default for Output {
    fn default() -> Self {
        let (report, file, boards, findings, wrong, errors) = Default::default();
        Self {
            report,
            file,
            boards,
            findings,
            wrong,
            errors,
            has_lost_findings: false,
            started: Instant::now(),
            progress: ProgressBar::hidden(),
        }
    }
}

impl Output {
    /// Starts on a file or another piece of work, which has this many steps if that is known.
    pub fn start(&mut self, name: &str, steps: Option<u64>) {
        let template = if steps.is_some() {
            "{msg} {wide_bar} {percent}%, {eta} left"
        } else {
            "{msg}: {bytes}"
        };
        self.progress.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        self.progress.set_length(steps.unwrap_or(0));
        self.progress.reset();
        self.progress.set_message(printable(name));
        self.file = name.into();
    }

    pub fn board(&mut self, board: &Board, layout: Layout) {
        _ = match layout {
            Layout::Lines => writeln!(self.boards, "{board}"),
            Layout::Grids => writeln!(self.boards, "{board:#}\n"),
            Layout::Json => writeln!(
                self.boards,
                "{}",
                serde_json::json!(board.to_numbers().as_chunks::<9>().0)
            ),
        };
    }

    pub fn line(&mut self, line: fmt::Arguments) {
        _ = writeln!(self.boards, "{line}");
    }

    /// Writes an object for [`Report::Outcomes`], and counts nothing.
    pub fn outcome(&mut self, outcome: &Finding, answer: Option<impl Into<Value>>) {
        if let Report::Outcomes { answer_key } = self.report {
            let mut object = outcome.to_json(&self.file, "outcome");
            object[answer_key] = answer.into();
            _ = write_json(&object, &mut self.findings);
        }
    }

    /// Writes text about a board among the findings, and counts nothing.
    pub fn note(&mut self, note: &Finding) {
        _ = note.write_text(&self.file, &mut self.findings);
    }

    pub fn finding(&mut self, finding: &Finding) {
        *if finding.is_about_a_board() { &mut self.wrong } else { &mut self.errors } += 1;
        match self.report {
            Report::Aside | Report::Text => _ = finding.write_text(&self.file, &mut self.findings),
            Report::Json => {
                _ = write_json(&finding.to_json(&self.file, "kind"), &mut self.findings)
            }
            // A board's object is written with its answer.
            Report::Outcomes { .. } if !finding.is_about_a_board() => {
                self.outcome(finding, None::<Value>)
            }
            Report::Outcomes { .. } | Report::Quiet => {}
        }
    }

    /// A remark on the file. It is no finding, so it goes to standard error and is not counted.
    pub fn advise(&self, advice: &str) {
        if self.report != Report::Quiet {
            let file = printable(&self.file);
            self.progress.suspend(|| _ = writeln!(io::stderr(), "{file}: {advice}"));
        }
    }

    /// Counts the good boards by kind, and then the wrong ones and the errors.
    pub fn summary(&mut self, good: &[(&str, u64)], if_wrong: &str) -> io::Result<()> {
        if matches!(self.report, Report::Aside | Report::Text) {
            for (kind, count) in good {
                _ = write!(self.findings, "{kind}: {count}, ");
            }
            _ = writeln!(self.findings, "{if_wrong}: {}, errors: {}", self.wrong, self.errors);
        }
        self.flush(0)
    }

    /// Writes what is pending, after this many more steps.
    pub fn flush(&mut self, steps: usize) -> io::Result<()> {
        if self.report != Report::Quiet
            && self.progress.is_hidden()
            && self.started.elapsed() > PATIENCE
        {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.inc(steps as u64);
        if self.boards.is_empty() && self.findings.is_empty() {
            return Ok(());
        }
        let written = self.progress.suspend(|| {
            io::stdout().write_all(self.boards.as_bytes())?;
            if self.report != Report::Aside {
                return anstream::stdout().write_all(self.findings.as_bytes());
            }
            // Trouble with standard error must cost no board.
            let written = anstream::stderr().write_all(self.findings.as_bytes());
            self.has_lost_findings |= written.is_err_and(|it| it.kind() != ErrorKind::BrokenPipe);
            Ok(())
        });
        self.boards.clear();
        self.findings.clear();
        written
    }

    /// The exit status.
    pub fn finish(self) -> u8 {
        self.progress.finish_and_clear();
        if self.errors > 0 || self.has_lost_findings { 2 } else { (self.wrong > 0).into() }
    }
}
