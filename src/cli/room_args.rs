//! The flags for a real room.

use crate::formats::PuzzleBuilder;

const HEADING: &str = "Rooms";

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub(super) struct RoomArgs {
    /// The width of the joints, such as 3mm or 1/8in [default: 0]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    grout: Option<String>,

    /// A cut that is narrower is a sliver [default: a quarter of the shortest side]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    min_cut: Option<String>,

    /// What the saw takes between two cuts from one tile [default: 2mm]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    kerf: Option<String>,

    /// How many more tiles to buy than are needed [default: 10%]
    #[arg(long, value_name = "PERCENT", help_heading = HEADING)]
    spares: Option<String>,

    /// Start the pattern at this point [default: where least is wasted]
    #[arg(long, value_name = "RIGHT,DOWN", allow_hyphen_values = true, help_heading = HEADING)]
    offset: Option<String>,
}

/// Hides these flags from the help of a command that refuses a room.
pub(super) fn without_rooms(arg: clap::Arg) -> clap::Arg {
    if arg.get_help_heading() == Some(HEADING) { arg.hide(true) } else { arg }
}

impl RoomArgs {
    /// `cut` has its own use for the kerf.
    pub(super) fn take_kerf(&mut self) -> Option<String> {
        self.kerf.take()
    }

    pub(super) fn apply(&self, builder: PuzzleBuilder) -> PuzzleBuilder {
        let RoomArgs { grout, min_cut, kerf, spares, offset } = self;
        let all = [
            ("grout", grout),
            ("min_cut", min_cut),
            ("kerf", kerf),
            ("spares", spares),
            ("offset", offset),
        ];
        let given = all.into_iter().filter_map(|(key, text)| Some((key, text.as_deref()?)));
        given.fold(builder, |builder, (key, text)| builder.setting(key, text))
    }
}
