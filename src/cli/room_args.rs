//! The flags for a real room.

use crate::formats::PuzzleBuilder;

const HEADING: &str = "Rooms";

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub(super) struct RoomArgs {
    /// The width of the joints, such as 3mm or 1/8in [default: 0]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING, hide_short_help = true)]
    grout: Option<String>,

    /// A cut that is narrower is a sliver [default: a quarter of the shortest side]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING, hide_short_help = true)]
    min_cut: Option<String>,

    /// How many more tiles to buy than are needed [default: 10%]
    #[arg(long, value_name = "PERCENT", help_heading = HEADING, hide_short_help = true)]
    spares: Option<String>,

    /// Start the pattern at this point [default: where least is wasted]
    #[arg(long, value_name = "RIGHT,DOWN", allow_hyphen_values = true, help_heading = HEADING, hide_short_help = true)]
    offset: Option<String>,
}

impl RoomArgs {
    pub(super) fn apply(&self, builder: PuzzleBuilder) -> PuzzleBuilder {
        let RoomArgs { grout, min_cut, spares, offset } = self;
        let all = [("grout", grout), ("min_cut", min_cut), ("spares", spares), ("offset", offset)];
        let given = all.into_iter().filter_map(|(key, text)| Some((key, text.as_deref()?)));
        given.fold(builder, |builder, (key, text)| builder.setting(key, text))
    }
}
