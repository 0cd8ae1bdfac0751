use crate::devices::DeviceOptions;
use crate::exit::Exit;
use crate::options::Report;
use crate::puzzle::PuzzleOptions;
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use queens::ledger::{Book, Scheme, Shard};
use queens::{Position, Search, Size, Square};
use serde_json::json;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Run a count on a Slurm cluster: an array of shards, and then a job that totals them
#[derive(Args)]
pub struct Submit {
    /// The size of the board, up to 32
    #[arg(allow_negative_numbers = true)]
    n: Size,
    /// The ledger's folder, which every node must see. It also gets the jobs' logs and total.txt
    #[arg(long, value_name = "DIR")]
    ledger: PathBuf,
    /// How many tasks share the work. A cluster's MaxArraySize, often 1001, limits this
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=4_000_000))]
    shards: u32,
    /// How the work is cut into pieces [default: as for `count --ledger`]
    #[arg(long, value_name = "NAME", value_parser = crate::ledger::schemes())]
    scheme: Option<Scheme>,
    /// Print the commands and scripts, and submit nothing
    #[arg(long)]
    dry_run: bool,
    /// How to print the result
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    /// Options for sbatch, for both jobs, such as --partition=long --cpus-per-task=64
    #[arg(last = true, value_name = "SBATCH-OPTIONS")]
    sbatch: Vec<String>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    device: DeviceOptions,
}

struct Job {
    options: Vec<String>,
    script: String,
}

impl Submit {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, folder) =
            (self.puzzle.position(Some(self.n), false)?, std::path::absolute(&self.ledger)?);
        // A folder of another problem is refused here, and not by every task.
        Book::resume(&puzzle, self.scheme, Shard::WHOLE, &folder, &Search::new())?;
        let shards = self.shards_job(&puzzle, &folder)?;
        if self.dry_run {
            let total = self.total_job(&folder, "ARRAY_JOB_ID")?;
            let json = json!({ "array": { "sbatch": shards.options, "script": shards.script }, "total": { "sbatch": total.options, "script": total.script } });
            self.format.print(format!("{}\n\n{}", shards.as_shell()?, total.as_shell()?), &json)?;
            return Ok(Exit::Done);
        }
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let array = shards.submit()?;
        let total = self
            .total_job(&folder, &array)?
            .submit()
            .with_context(|| format!("the shards run as job {array}, but no job will total them"))?;
        let text = format!(
            "job {array} runs {} shards, and job {total} then writes {}",
            self.shards,
            folder.join("total.txt").display()
        );
        self.format.print(
            text,
            &json!({ "n": self.n.get(), "shards": self.shards, "array_job": array, "total_job": total }),
        )?;
        Ok(Exit::Done)
    }

    /// Slurm requeues a task that loses its node or is preempted. At its time limit it must ask for that.
    fn shards_job(&self, puzzle: &Position, folder: &Path) -> Result<Job> {
        let n = self.n.get();
        let named = |chosen: &dyn Fn(Square) -> bool| {
            let squares =
                (0..n * n).map(|index| Square::new(index / n, index % n)).filter(|&square| chosen(square));
            squares.map(|square| square.name(self.n).to_string()).collect::<Vec<_>>().join(" ")
        };
        let mut count = vec![program()?, "count".into(), n.to_string(), "--ledger".into(), text(folder)?];
        for (option, squares) in [
            ("--queens", named(&|square| puzzle.has_queen(square))),
            ("--blocked", named(&|square| puzzle.is_blocked(square))),
        ] {
            count.extend([option.into(), squares.clone()].into_iter().filter(|_| !squares.is_empty()));
        }
        count.extend(self.scheme.map(|scheme| format!("--scheme={}", scheme.name())));
        count.extend(self.device.arguments());
        let script = format!(
            "#!/bin/sh\n\
             trap 'scontrol requeue \"$SLURM_JOB_ID\"; wait' USR1\n\
             {} --shard \"$SLURM_ARRAY_TASK_ID/{}\" --threads \"${{SLURM_CPUS_ON_NODE:-1}}\" &\n\
             wait $!\n",
            shell(&count)?,
            self.shards,
        );
        let array = format!("--array=0-{}", self.shards - 1);
        self.job(
            folder,
            &[&format!("--job-name=queens-{n}"), &array, "--signal=B:USR1@30", "--output=shard-%a.log"],
            script,
        )
    }

    /// It runs even after a shard has failed, so that its log says what is missing.
    fn total_job(&self, folder: &Path, array: &str) -> Result<Job> {
        let total = shell(&[program()?, "ledger".into(), "total".into(), text(folder)?])?;
        let script = format!(
            "#!/bin/sh\ntotal=$({total}) && echo \"$total\" | tee {}\n",
            shell(&[text(&folder.join("total.txt"))?])?
        );
        let (name, after) =
            (format!("--job-name=queens-{}-total", self.n), format!("--dependency=afterany:{array}"));
        self.job(folder, &[&name, &after, "--output=total.log"], script)
    }

    /// The user's options come last, and so override ours.
    fn job(&self, folder: &Path, own: &[&str], script: String) -> Result<Job> {
        let chdir = format!("--chdir={}", text(folder)?);
        // An array of the user's, such as one with a limit on its running tasks, is for the shards alone.
        let is_array = |option: &String| option.starts_with("--array") || option.starts_with("-a");
        let follows_array =
            |index: usize| index > 0 && ["--array", "-a"].contains(&self.sbatch[index - 1].as_str());
        let for_shards = own.iter().any(|option| option.starts_with("--array"));
        let users = self
            .sbatch
            .iter()
            .enumerate()
            .filter(|&(index, option)| for_shards || !is_array(option) && !follows_array(index));
        let common = ["--parsable", "--requeue", "--nodes=1", "--open-mode=append", &chdir];
        let options = common
            .iter()
            .chain(own)
            .map(|&option| option.to_owned())
            .chain(users.map(|(_, option)| option.clone()))
            .collect();
        Ok(Job { options, script })
    }
}

impl Job {
    fn as_shell(&self) -> Result<String> {
        Ok(format!("sbatch {} <<'END_OF_SCRIPT'\n{}END_OF_SCRIPT", shell(&self.options)?, self.script))
    }

    /// Returns the job's number.
    fn submit(&self) -> Result<String> {
        let mut sbatch = match Command::new("sbatch")
            .args(&self.options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
        {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!(
                    "sbatch was not found; run this on a Slurm login node, or see the scripts with --dry-run"
                )
            }
            spawned => spawned.context("cannot run sbatch")?,
        };
        // If sbatch ends without reading this, its exit status tells why.
        sbatch.stdin.take().map(|mut input| input.write_all(self.script.as_bytes()));
        let output = sbatch.wait_with_output()?;
        ensure!(output.status.success(), "sbatch refused the job, as it says above");
        // With several clusters, a semicolon and a name follow the number.
        let number: String =
            String::from_utf8_lossy(&output.stdout).trim().chars().take_while(char::is_ascii_digit).collect();
        ensure!(!number.is_empty(), "sbatch gave no job number");
        Ok(number)
    }
}

fn program() -> Result<String> {
    text(&std::env::current_exe()?)
}

fn text(path: &Path) -> Result<String> {
    path.to_str().map(str::to_owned).with_context(|| format!("{} is not valid UTF-8", path.display()))
}

fn shell(words: &[String]) -> Result<String> {
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}
