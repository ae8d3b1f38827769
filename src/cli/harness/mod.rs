//! The harness's commands: running scenarios, judging evidence, and writing scenarios.

mod allowance;
mod alone;
mod authoring;
mod chain_flags;
mod check;
mod choice;
mod counterexamples;
mod doctor;
mod explore;
mod genesis;
mod init;
mod loop_d;
mod out;
mod progress;
mod run;
mod sources;
mod verdict;

use foga_harness::doctor::Release;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Match the contracts of a Foundry or Hardhat build to roles, and write foga.yaml
    #[command(after_help = "Example:\n  forge build && foga init && foga run")]
    Init(init::Args),
    /// Run scenarios, and give a verdict for each standard
    #[command(after_help = run::EXAMPLES)]
    Run(Box<run::Args>),
    /// Try sequences of calls against a standard's invariants, and write a scenario for each that breaks one
    #[command(after_help = explore::EXAMPLES)]
    Explore(Box<explore::Args>),
    /// Recompute the verdicts of evidence, or inspect a deployment
    #[command(after_help = doctor::EXAMPLES)]
    Doctor(Box<doctor::Args>),
    /// Judge a document, or a published agent, against its standard
    #[command(after_help = check::EXAMPLES)]
    Check(Box<check::Args>),
    /// The genesis on a deployed world, under FOGA 0.6.0's commands
    #[command(subcommand, after_help = "Example:\n  foga genesis run --world deployments/local.json --until T3")]
    Genesis(genesis::Command),
    /// The genesis or Loop D, on a chain of its own
    #[command(after_help = loop_d::DEMO_EXAMPLES)]
    Demo(loop_d::Demo),
    /// Loop D on a deployed world
    #[command(subcommand, after_help = loop_d::EXAMPLE)]
    LoopD(loop_d::Command),
    /// Check scenarios without running them
    #[command(after_help = "Example:\n  foga lint my-suite/")]
    Lint(authoring::Lint),
    /// List the built-in scenarios, or the requirements and the rows that prove them
    #[command(after_help = "Example:\n  foga list --requirements --standard ERC-8414")]
    List(authoring::List),
    /// Show a requirement: its text, its clause and the rows that prove it
    #[command(after_help = "Example:\n  foga explain 8338.mint.events")]
    Explain(authoring::Explain),
    /// Write a first scenario
    #[command(after_help = "Example:\n  foga new my-suite/first && foga run my-suite")]
    New(authoring::New),
    /// Print the JSON Schema of scenarios or of foga.yaml, for an editor
    #[command(after_help = "Example:\n  foga schema > foga.schema.json")]
    Schema {
        #[arg(value_enum, default_value = "scenario")]
        of: Written,
    },
    /// Print the digests of what is built in, for ci/remember-release
    #[command(hide = true)]
    Digests,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Written {
    Scenario,
    Project,
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        let threads = rayon::ThreadPoolBuilder::new().stack_size(super::STACK).build_global();
        threads.map_err(|error| miette::miette!("no threads: {error}"))?;
        match self {
            Self::Init(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Run(args) => args.run().await,
            Self::Explore(args) => args.run().await,
            Self::Doctor(args) => args.run().await,
            Self::Check(args) => Box::pin(args.run()).await,
            Self::Genesis(command) => command.run().await,
            Self::Demo(demo) => demo.run().await,
            Self::LoopD(command) => command.run().await,
            Self::Lint(args) => args.run(),
            Self::List(args) => args.run(),
            Self::New(args) => args.run(),
            Self::Digests => {
                super::print(&format!("{}\n", serde_json::json!(Release::current()))).map(|()| Exit::Success)
            }
            Self::Schema { of } => {
                let schema = match of {
                    Written::Scenario => foga_scenario::schema::json_schema(),
                    Written::Project => foga_scenario::project::json_schema(),
                };
                super::print(&format!("{schema:#}\n")).map(|()| Exit::Success)
            }
        }
    }
}
