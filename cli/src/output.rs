//! Everything that the command writes: boards, findings, the progress bar and the exit status.

use std::fmt::Write as _;
use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::{Value, json};
use sudoku_validator_core::Board;

use crate::escape::{printable, write_json};
use crate::finding::{Finding, Severity};

/// The progress bar appears only once a run has taken this long.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// How boards are written.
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

/// How findings are written, and where.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    /// As text on standard error, for the subcommands that print boards on standard output.
    TextToStderr,
    /// As text on standard output.
    TextToStdout,
    /// As a line of JSON for each problem.
    JsonFindings,
    /// As a line of JSON for every board, good or not, with its result under `result_key`.
    JsonOutcomes { result_key: &'static str },
    /// Not at all.
    Quiet,
}

/// Collects text until [`flush`](Self::flush) writes it, and counts the problems.
///
/// Writing to a `String` cannot fail, so the methods that collect text ignore the result.
pub struct Output {
    pub report: Report,
    /// The name of the file that is being read.
    file: String,
    pending_boards: String,
    pending_findings: String,
    wrong_boards: u64,
    errors: u64,
    /// Whether a write to standard error failed, for another reason than a closed pipe.
    has_lost_findings: bool,
    started: Instant,
    progress: ProgressBar,
}

impl Output {
    pub fn new() -> Self {
        Self {
            report: Report::TextToStderr,
            file: String::new(),
            pending_boards: String::new(),
            pending_findings: String::new(),
            wrong_boards: 0,
            errors: 0,
            has_lost_findings: false,
            started: Instant::now(),
            progress: ProgressBar::hidden(),
        }
    }

    /// Starts on a file or another task, and returns its progress bar for the caller to advance.
    /// `steps` is the task's length if that is known. Otherwise the bar shows a count of bytes.
    pub fn start(&mut self, name: &str, steps: Option<u64>) -> ProgressBar {
        let template = match steps {
            Some(_) => "{msg} {wide_bar} {percent}%, {eta} left",
            None => "{msg}: {bytes}",
        };
        self.progress.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        self.progress.set_length(steps.unwrap_or(0));
        self.progress.reset();
        self.progress.set_message(printable(name));
        self.file = name.into();
        self.progress.clone()
    }

    pub fn board(&mut self, board: &Board, layout: Layout) {
        let text = &mut self.pending_boards;
        _ = match layout {
            Layout::Lines => writeln!(text, "{board}"),
            Layout::Grids => writeln!(text, "{board:#}\n"),
            Layout::Json => {
                let numbers = board.to_numbers();
                let (rows, _) = numbers.as_chunks::<9>();
                writeln!(text, "{}", json!(rows))
            }
        };
    }

    /// Holds the place of a board that cannot be given. `kind` names the finding that says why.
    pub fn placeholder(&mut self, kind: &str, layout: Layout) {
        let text = &mut self.pending_boards;
        _ = match layout {
            Layout::Lines => writeln!(text, "{kind}"),
            Layout::Grids => writeln!(text, "{kind}\n"),
            Layout::Json => writeln!(text, "null"),
        };
    }

    pub fn labelled_board(&mut self, board: &Board, label: &str) {
        _ = writeln!(self.pending_boards, "{board} {label}");
    }

    /// Whether every board is to be reported through [`outcome`](Self::outcome), good or not.
    pub fn wants_outcomes(&self) -> bool {
        matches!(self.report, Report::JsonOutcomes { .. })
    }

    /// Counts and reports a finding that has no result.
    pub fn finding(&mut self, finding: &Finding) {
        self.outcome(finding, Value::Null);
    }

    /// Counts and reports a finding. Only [`Report::JsonOutcomes`] shows its `result`.
    pub fn outcome(&mut self, finding: &Finding, result: Value) {
        match finding.severity {
            Severity::Success => {}
            Severity::WrongBoard => self.wrong_boards += 1,
            Severity::Error => self.errors += 1,
        }
        let text = &mut self.pending_findings;
        _ = match self.report {
            Report::TextToStderr | Report::TextToStdout => finding.write_text(&self.file, text),
            Report::JsonFindings => write_json(&finding.to_json(&self.file, "kind"), text),
            Report::JsonOutcomes { result_key } => {
                let mut object = finding.to_json(&self.file, "outcome");
                object[result_key] = result;
                write_json(&object, text)
            }
            Report::Quiet => Ok(()),
        };
    }

    /// Writes a remark about `subject` to standard error at once. It leaves the exit status alone.
    pub fn note(&self, subject: &str, note: &str) {
        if self.report != Report::Quiet {
            let subject = printable(subject);
            self.progress.suspend(|| _ = writeln!(io::stderr(), "{subject}: note: {note}"));
        }
    }

    /// Writes the closing tally, if the report is text. It lists the good boards by label, then the
    /// wrong ones under `wrong_label`, and then the errors.
    pub fn summary(&mut self, good: &[(&str, u64)], wrong_label: &str) -> io::Result<()> {
        if matches!(self.report, Report::TextToStderr | Report::TextToStdout) {
            let text = &mut self.pending_findings;
            for (label, count) in good {
                _ = write!(text, "{label}: {count}, ");
            }
            _ = writeln!(text, "{wrong_label}: {}, errors: {}", self.wrong_boards, self.errors);
        }
        self.flush()
    }

    /// Writes the pending text, and shows the progress bar if it is due.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.report != Report::Quiet
            && self.progress.is_hidden()
            && self.started.elapsed() > PROGRESS_DELAY
        {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        if self.pending_boards.is_empty() && self.pending_findings.is_empty() {
            return Ok(());
        }
        let written = self.progress.suspend(|| {
            io::stdout().write_all(self.pending_boards.as_bytes())?;
            let findings = self.pending_findings.as_bytes();
            if self.report != Report::TextToStderr {
                return anstream::stdout().write_all(findings);
            }
            // A failure on standard error must not stop the boards, so it is only recorded.
            if let Err(error) = anstream::stderr().write_all(findings) {
                self.has_lost_findings |= error.kind() != ErrorKind::BrokenPipe;
            }
            Ok(())
        });
        self.pending_boards.clear();
        self.pending_findings.clear();
        written
    }

    /// Removes the progress bar, and returns the exit status.
    pub fn finish(self) -> u8 {
        self.progress.finish_and_clear();
        if self.errors > 0 || self.has_lost_findings {
            2
        } else if self.wrong_boards > 0 {
            1
        } else {
            0
        }
    }
}
