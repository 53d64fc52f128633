# English, which stands in for any message that another language lacks.

## This language
language-name = English
language-also = en

## Words that many messages use
pieces = { $count } { $count ->
    [one] piece
   *[other] pieces
  }
cases = { $count } { $count ->
    [one] case
   *[other] cases
  }
cells = { $count } { $count ->
    [one] cell
   *[other] cells
  }
tiles = { $count } { $count ->
    [one] tile
   *[other] tiles
  }
tilings = { $count } { $count ->
    [one] tiling
   *[other] tilings
  }
rows = { $count } { $count ->
    [one] row
   *[other] rows
  }
columns = { $count } { $count ->
    [one] column
   *[other] columns
  }
layers = { $count } { $count ->
    [one] layer
   *[other] layers
  }
list = { $first }, { $second }
clauses = { $first }; { $second }
sentences = { $first } { $second }
sentence = { $words }.
cell-square = the cell in row { $row }, column { $column }
cell-hex = cell { $cell }

## An output's first fault. Judges and scripts read "fault" and its number, so those stay.
verdict-right = the board is tiled by { $pieces }
verdict-key = The pieces before the fault, and its cells marked.
fault-numbered = fault { $number }: { $fault }
fault-on-line = line { $line }: { $fault }
fault-after-answer = { $fault }; the answer was complete before this piece
fault-surplus = the answer is complete, but the output goes on
fault-end = the output ends where { $due } should be
fault-text = there is text where { $due } should be
fault-spelling = { $due } has a leading zero, or a sign that it does not need
fault-overflow = { $due } is too big for a 32-bit integer
due-row = a row
due-column = a column
due-shape = a shape
due-coordinate = a coordinate
due-count = the number of pieces
due-label = the label of { $cell }
fault-shape = the piece at { $cell } has shape { $shape }, not 1 to 4
fault-off-board = the piece covers { $cell }, which is off the board
fault-on-hole = the piece covers { $cell }, which must stay bare
fault-overlap = the piece covers { $cell }, which is covered already
fault-bare = { $cell } is never covered; the output has { $laid } of { $needed } pieces
fault-count = the number of pieces is { $due }, not { $given }
fault-not-recursive = { $cell } has label { $label }, but the recursive tiling, numbered row by row, has { $due }
fault-hole-label = { $cell } is the hole, so its label is { $due }, not { $label }
fault-other-hole = { $cell } has label { $label }, but the hole is { $hole }
fault-label-range = { $cell } has label { $label }, not 1 to { $highest }
fault-no-l = { $cell } has label { $label }, but is in no L of three cells with that label
fault-label-twice = { $cell } has label { $label }, which another piece has already
fault-orientation = { $cell } has label { $label }, but no one numbering of the four orientations puts it in a piece
fault-straight = the piece at { $cell } is straight, not bent
fault-triangle = the piece at { $cell } is a triangle, not bent
fault-scattered = the piece at { $cell } is not three joined cells

## Diagnoses. Each mistake follows "this is right if", so it gives the repair.
right-if = this is right if { $repairs }
also-right-if = it is also right if { $repairs }
and-if = { $first }, and if { $second }
with-detail = { $finding }: { $detail }
wrong-call = the call on the { $side }x{ $side } square from { $start } should leave { $hole } bare
still-wrong = no number is missing or extra if { $repairs }, but it is still wrong
accepted-with = it is accepted with { $flags }
accepted-plain = it is accepted with no flags
accepted-if = if { $repairs }, { $accepted }
output-empty = the output is empty
output-utf16 = the output is in UTF-16, and a judge reads only ASCII
output-prompts = the output has prompts, which a judge would take for a part of the answer
output-short = the output is too short: it needs { $due } numbers, not { $given }
output-long = the output is too long: it needs { $due } numbers, not { $given }
the-input = input
the-output = output
repair-exchanged = row and column are exchanged in the { $place }
repair-origin = the { $place } is counted from { $due }, not { $used }
repair-rows-up = the { $place }'s rows are counted upward, not downward
repair-rows-down = the { $place }'s rows are counted downward, not upward
repair-two-shapes = shapes { $one } and { $other } are exchanged
repair-shapes = shapes 1, 2, 3, 4 are renumbered { $order }
repair-hole-label = the hole is printed as { $due }, not { $used }
repair-centre = the centre is moved from { $centre } to 0,0
repair-radius = the radius is N cells, not { $radius }
repair-prompts = the prompts are left out
repair-text-lines = the lines of text, such as debugging output, are left out
repair-punctuation = the text and punctuation between the numbers are left out
repair-spelling = the numbers have no leading zeros or plus signs
repair-stray-lines = the extra lines, such as a count or debugging output, are left out
repair-run-together = the fixed-width numbers that run together are separated
repair-read-side = the first number is read as the side, not as k
repair-read-k = the first number is read as k, not as the side
repair-wrong-hole = no wrong hole is passed down the recursion
repair-shapes-from-one = shapes are counted from 1, not 0
repair-line-per-piece = there is a line for each piece, not for each cell
repair-add-count = the missing count line is added
repair-drop-count = the count line is left out
repair-count = the count line gives the number of pieces
repair-labels-from-one = no piece is numbered 0: labels start at 1
repair-labels = the pieces are numbered as the problem asks
repair-reused-labels = no label is used twice
repair-overwritten-labels = each centre piece keeps its label while its quadrants are tiled
repair-axes = the axes are changed so that 1,-1 is a neighbour of 0,0, and 1,1 is not
repair-straight = straight pieces are allowed, which they are not
repair-triangles = triangular pieces are allowed, which they are not
repair-centre-covered = the centre may be covered, which it may not

## Testing a program
test-passed = { $cases } passed, for { $size } = { $smallest } to { $largest }
test-slow = the slowest took { $time }, and judges allow { $limit }
test-smallest = smallest failing input: { $input }
test-before = that is `{ $fields }`; { $cases } passed before it
test-output = its output:
test-errors = its last errors:
test-crashed = the program failed, with { $status }
test-time = the time limit of { $limit } was reached
test-flood-output = standard output passed the limit of { $bytes } bytes
test-flood-errors = standard error passed the limit of { $bytes } bytes
test-unbuilt = the program does not compile

## A package's statement. Formulas stand between dollar signs.
statement-description = Description
statement-input = Input
statement-output = Output
statement-sample-input = Sample input
statement-sample-output = Sample output
statement-carpet = Carpet
statement-chessboard = Chessboard Cover
statement-hexagon = Hexagon Tiling
statement-any = A tiling always exists, and any one is accepted.
statement-sample = The sample's output is this tiling.
statement-square = A square board has $2^k \times 2^k$ cells, of which one, the hole, must stay bare. Cover each of the others exactly once with L-shaped pieces of three cells, none of which may reach off the board. { $shapes }
statement-shapes = Seen from its corner cell, a piece of shape 1 reaches up and left; shape 2, up and right; shape 3, down and left; and shape 4, down and right.
statement-ways = A piece may lie in any of these four ways.
statement-down = Rows $r$ count from { $origin } at the top, and columns $c$ from { $origin } at the left.
statement-up = Rows $r$ count from { $origin } at the bottom, and columns $c$ from { $origin } at the left.
statement-cell = { $axes } A cell is written { $cell }, as on the sample's board, whose hole is dark.
statement-two-lines = The input starts with the integer { $size }, where { $sizes }. The second line has two integers { $cell }, the hole, where { $range }.
statement-one-line = The input starts with the integer { $size }, where { $sizes }. Then, on the same line, come two integers { $cell }, the hole, where { $range }.
statement-list = Print a line of three integers for each of the $(4^k - 1)/3$ pieces, in any order: its corner cell { $cell }, and then its shape. { $any }
statement-count = First print the number of pieces on a line of its own.
statement-grid = Print the board from the top, as $2^k$ lines of $2^k$ integers separated by spaces: { $hole } for the hole, and for every other cell the label of its piece.
statement-by-rows = Only this tiling is accepted: lay a piece at the centre so that it takes a cell from each quadrant that lacks the hole, and tile each quadrant in the same way. Label the pieces from 1 in the order that they first appear, row by row from the top left.
statement-by-shape = Give each of the four ways in which a piece can lie a number of its own, such as 1 to 4, and label each piece by the way that it lies. { $any }
statement-labels = Give each piece its own label, from 1 to the number of pieces. { $any }
statement-high-labels = Give each piece its own label, from 1 to { $most } or the number of pieces, whichever is more. { $any }
statement-hex-board = A hexagonal board is made of hexagonal cells, $N$ to a side. Its centre cell must stay bare. Cover each of the others exactly once with pieces of three cells that bend by $120^\circ$, none of which may reach off the board. A piece may lie in any of these six ways; three cells in a line or in a triangle are no piece.
statement-hex-axes = The centre is $(0, 0)$. The coordinate $x$ grows toward 3 o'clock and $y$ toward 1 o'clock, so a cell's neighbours are at $\pm(1, 0)$, $\pm(0, 1)$ and $\pm(1, -1)$ from it, and the board has the cells with $\max(|x|, |y|, |x + y|) \le N - 1$. This is the sample's board.
statement-hex-input = One integer $N$, where { $sizes }.
statement-hex-output = Print a line $x_1\ y_1\ x_2\ y_2\ x_3\ y_3$ for each of the $N^2 - N$ pieces, giving its three cells. The pieces and their cells may come in any order. { $any }

## A package's README, in Markdown
upload-made-by = Made by:
upload-luogu = ## Uploading to Luogu
    1. Create a problem. Paste each part of `statement/statement.md` into its field, and upload the three pictures to the site's image host to link them.
    2. Upload `data.zip` as the test data. It holds the files of `tests/` and `checker.cpp`, with no folder, as Luogu requires. Luogu takes up to 50 MB zipped and 100 MB unzipped.
    3. Give the problem the tag **Special Judge**. Without it the checker is not used, and right answers that differ from the jury's are rejected.
    4. Submit `solution.cpp`, which must pass, and `wrong.cpp`, which must not.

    To try the checker: `./checker INPUT OUTPUT ANSWER`. It reports through `testlib.h` where that is provided, and in the same way by itself where it is not. A malformed output is a wrong answer, since Luogu has no verdict for it.
upload-zerojudge = ## Uploading to ZeroJudge
    1. Create a problem. Open `statement/statement.html` in a browser, and copy each part into its field, with the three pictures.
    2. Under 上傳測資檔, set the patterns to `test##.in` and `test##.out`, and select every file in `tests/`. They are numbered from 00 with no gap, and are at most 20, as ZeroJudge requires.
    3. In the problem's settings, choose the comparison 自訂比對 (Special). Under 自訂比對, choose CPP, paste `checker.cpp`, and save.
    4. Submit `solution.cpp`, which must pass, and `wrong.cpp`, which must not.

    To try the checker: `./checker INPUT ANSWER OUTPUT`. ZeroJudge builds it without optimisation, and runs it under the problem's own time limit.
upload-testlib = ## Uploading to a judge that takes testlib checkers
    1. Create a problem, with the text and the pictures of `statement/statement.md`.
    2. Upload the files of `tests/`. Each `.in` is a test, and the `.ans` beside it is its answer; the first is the sample. Rename them if your judge wants other names.
    3. Upload `checker.cpp` as the checker, and choose "testlib" as its type. It needs no header.
    4. Submit `solution.cpp`, which must pass, and `wrong.cpp`, which must not.

    For DMOJ, put this folder among the judge's problems: its `init.yml` names `checker.cpp` as a `bridged` checker.
    To try the checker: `./checker INPUT OUTPUT ANSWER`.
upload-kattis = ## Uploading to Kattis or DOMjudge
    The folder is in the legacy problem package format. Its name is the problem's short name, so it may hold only lower-case letters and digits.
    1. Add your `author`, `source` and `license` to `problem.yaml`.
    2. Run `verifyproblem . -p config data validators submissions`, from the Python package `problemtools`. It must report no errors.
    3. For Kattis, hand the folder to your instance. For DOMjudge, run `zip -r ../problem.zip .` in it, and import the zip in the jury's interface. DOMjudge shows `problem.html`, and takes the time limit, in seconds, from the hidden file `.timelimit`.

## The lesson and its worksheet
lesson-square = Tiling { $side } × { $side } around a hole
lesson-square-idea = Cell { $hole } must stay bare. Cut the board into quadrants, and lay one piece at the centre so that it takes a cell from each quadrant that lacks the hole. Each quadrant then has a hole of its own, shown by a red ring: it is the same problem, half the size.
lesson-square-done = Done: ({ $side } × { $side } − 1) / 3 = { $pieces }. Each call laid one, so the work is in proportion to the number of cells.
lesson-call = The { $side } × { $side } square from { $start } has its hole at { $hole }, in its { $quadrant } quadrant. A piece at its centre gives each of the other three a hole.
lesson-last-call = The { $side } × { $side } square from { $start } has its hole at { $hole }. Its other three cells are one piece.
lesson-top-left = top left
lesson-top-right = top right
lesson-bottom-left = bottom left
lesson-bottom-right = bottom right
lesson-whole = The { $side } × { $side } board
lesson-each = Each of the { $squares } squares of { $side } × { $side }
lesson-level = { $subject } gets a piece at its centre. That leaves { $quadrants } squares of { $half } × { $half }, each with one hole.
lesson-last-level = { $subject } has one hole, and its other three cells are one piece.
lesson-hexagon = Tiling the hexagon of side { $side } around its centre
lesson-hexagon-idea = The centre must stay bare. Take the rings around it two at a time. Along each side of such a band, two pieces interlock and repeat every three cells, so every band is tiled by itself.
lesson-hexagon-done = Done: { $side } × { $side } − { $side } = { $pieces }, with no search.
lesson-ring = Ring 1
lesson-rings = Rings { $inner } and { $outer }
lesson-corner = { $band }: a piece bends round a corner.
lesson-side = { $band }, side { $side }: two pieces take turns.
lesson-band = { $band }: { $cells }, { $pieces }. { $how }
lesson-lone-ring = Left over from the bands, it is two pieces on its own.
lesson-first-band = Its sides join in one of three ways, by its radius modulo 3.
lesson-later-band = It is the band of radius { $radius }, with two more pieces a side.
lesson-piece-of = Piece { $number } of { $count }.
lesson-level-of = Level { $number } of { $count }.
lesson-band-of = Band { $number } of { $count }.
lesson-by-level = By level
lesson-by-band = By band
player-by-piece = By piece
player-board = The board
player-start = To the start
player-back = Step back
player-play = Play
player-pause = Pause
player-forward = Step forward
player-end = To the end
player-step = Step
player-mode = What a step lays
player-speed = Speed
player-slow = Slow
player-normal = Normal
player-fast = Fast
player-fastest = Very fast
sheet-name = Name
sheet-key = { $title }: the key
sheet-square-task = Cover every cell but the dark one with L-shaped pieces of three cells. Cut the board into quadrants, lay a piece at the centre, and do the same in each quadrant. A cell is written as row,column.
sheet-hexagon-task = Cover every cell but the dark one with pieces of three cells that bend by 120°. Take the rings around the centre two at a time, and tile each such band by itself.
sheet-other-tilings = Other tilings are right too; this is the one that the method gives.
sheet-how-many = How many pieces does it take?
sheet-first-piece = Which three cells does the first piece cover?
sheet-recurrence = T(k) is the number of pieces on a board of side 2ᵏ. Write T(k) in terms of T(k − 1), and solve it.
sheet-ring = How many cells has ring r, and how many pieces have rings r and r + 1 together?

## The page's answers
answer-tiled = Tiled
answer-best-cover = The best cover
answer-best-total = The best score
answer-score = Score { $total }.
answer-highest = Score { $total }, which is proved to be the highest.
answer-lowest = Score { $total }, which is proved to be the lowest.
answer-upper = Score { $total }, not proved to be the highest: the upper bound is { $bound }.
answer-lower = Score { $total }, not proved to be the lowest: the lower bound is { $bound }.
answer-broken = A rule is broken
answer-marked = It is broken at the marked cells.
answer-best-so-far = The best so far
answer-no = No tiling
answer-stuck = It cannot be finished
answer-laid = Laid
answer-plan = { $tiles } tiles, { $cut } of them cut, with { $slivers } too narrow. Waste: { $waste }, or { $share }%.
answer-big-plan = The plan is too big to show here; download it.
answer-undecided = Undecided
answer-out-of-time = The time limit was reached. The command below has no such limit.
answer-out-of-memory = The memory limit was reached. The command below can use all of a computer's memory.
answer-all = { $tiles }, all { $name }.
answer-tally = { $tiles }: { $tally }.
answer-fewest = { $cells } bare, which is proved to be the fewest.
answer-bound = { $cells } bare, not proved to be the fewest: the lower bound is { $bound }.
answer-by-clock = The clock stopped this search, so the command, the link or a reload may give another layout. Download this one to keep it.
answer-placed = { $pieces } placed
answer-finished = Finished
answer-all-kept = { $pieces } placed, and every rule is kept.
answer-to-place = Still to place: { $names }.
answer-to-cover = { $cells } to cover.
answer-no-other = No other was found
answer-same = { $tries } tries gave this tiling. Count tells if it is the only one.
answer-every = Exactly, with turned and mirrored tilings counted apart.
answer-rotation = Exactly, up to rotation.
answer-symmetry = Exactly, up to symmetry.
answer-completions = Only the ways to finish are counted, around the { $pieces } already placed.
answer-map = Where the hole can be
answer-map-tally = { $tiled } of { $cases } can be the hole.
answer-possible = It can be finished
answer-hint = Hint places one more piece.
answer-challenge = Challenge: { $level }
answer-one-way = Fit in the rest. There is exactly one way. Difficulty { $difficulty }.
answer-no-challenge = A challenge needs a puzzle that can be finished, with a piece left to place.
answer-blank = A blank board
answer-paint = Paint some cells.
answer-right = Right
answer-wrong = Wrong
answer-judge-number = the judge calls this fault { $number }
answer-bad-input = The input cannot be read. It should look like this: { $sample }
answer-no-lesson = There is a lesson for a square of side 2, 4, … 128 with one hole, in L3, and for a hexagon of side up to 100 less its centre, in V3. Choose Chessboard, Carpet or Hexagon.
answer-many-frames = That is more than { $limit } frames. Take them by level or by band.
board-optional = { $count } may stay empty
board-grid-hex = hex grid
board-grid-triangle = triangle grid
board-grid-ball = balls
board-facts = { $first }, { $second }
board-layer = layer { $layer }
board-colours = Colours must match, as the file gives them.
board-cell-scores = Each cell that is covered adds the score that the file gives it.
axis-row = row
axis-column = column
axis-layer = layer
key-dark = dark
key-light = light
key-the-rest = the rest
key-hole = hole
key-bare = bare
key-may-stay-empty = may stay empty
key-no-tiling = no tiling
key-can-be-tiled = can be tiled

## Proofs, for every language but English, which has the engine's fuller words
proof-area = { $cells } are to be covered. The pieces have { $sizes } cells, and no choice of them within their counts adds up to that.
proof-pocket = No piece can lie partly on the dark cells, and no choice of pieces has just their { $cells }.
proof-misfit = { $name } has to be used, and it fits nowhere.
proof-trap = However the dark cell, { $cell }, is covered, no piece then fits over one of the light cells.
proof-theorem = A published theorem rules it out ({ $name }).
proof-search = A complete search tried every way to place the pieces, and none fits.
proof-numbers = Count each cell as the number on it, or 0 if it has none.
proof-darks = Count each dark cell as { $dark }, and the rest as 0.
proof-shades = Count each dark cell as { $dark }, each light cell as { $light }, and any other as 0.
proof-negative = Wherever a piece lies, its cells add up to at least 0. But the cells to cover add up to at most { $total }.
proof-multiple = Wherever a piece lies, its cells add up to a multiple of { $modulus }. But the cells to cover add up to { $total }.
proof-heavier = The cells to cover add up to at most { $total }. Wherever they lie, the pieces together add up to more.
proof-remainder = The cells to cover add up to { $total }. Wherever they lie, the pieces together leave another remainder on division by { $modulus }.

## The page's controls. It fills in variables itself, so these have no plural forms.
page-puzzles = Puzzles
page-chessboard = Chessboard
page-carpet = Carpet
page-hexagon = Hexagon
page-examples = Examples
page-recent = My work
page-recent-none = The puzzles that you draw or open are kept here, in this browser.
page-forget = Forget { $name }
page-forgotten = { $name } is forgotten.
page-language = Language
page-lesson = Lesson
page-check-output = Check output
page-share = Share
page-download = Download
page-toml = Puzzle file
page-toml-note = The board and the rules, to open later
page-svg-note = A picture to print or edit
page-pdf-note = A page to print
page-png-note = A picture to paste
page-dxf-note = The lines to cut
page-csv-note = Each tile, with its centre
page-xmpuzzle-note = The board and the pieces, as a problem
page-cell-size = Real size of a cell, such as 25mm
page-tool = Tool
page-hole = Hole
page-hole-tip = Click a cell to move the hole there. Shift-click adds another; click a hole to fill it.
page-hole-touch = Tap a cell to move the hole there, or a hole to fill it.
page-paint = Paint
page-paint-tip = Drag to add cells to the board.
page-erase = Erase
page-erase-tip = Drag to take cells away.
page-optional = Optional
page-optional-tip = Drag over cells that may stay empty. They get a ring.
page-place = Place
page-place-tip = Click to place the piece, or to take one back. R turns it.
page-place-touch = Tap to place the piece, or to take one back.
page-undo = Undo
page-redo = Redo
page-canvas = The board. Arrow keys move, Enter uses the tool, plus and minus zoom.
page-zoom-out = Zoom out
page-zoom-in = Zoom in
page-fit = Fit
page-held = Piece to place
page-turn = Turn
page-lift = Clear
page-possible = Can it be finished?
page-hint = Hint
page-no-fit = It does not fit there. Turn it, or take another piece.
page-answer = Answer
page-solve = Solve
page-another = Another
page-cover = Best cover
page-cover-note = Cover as many cells as can be covered
page-map = Hole map
page-map-note = Try the hole on every cell
page-challenge = Challenge
page-challenge-note = Start from some pieces that leave one way to finish
page-level = Level
page-starter = starter
page-easy = easy
page-medium = medium
page-hard = hard
page-expert = expert
page-given = That piece is part of the challenge.
page-grading = Making a challenge…
page-solid = 3-D view
page-solid-tip = Drag, or press the arrow keys, to turn it
page-solid-step = Step
page-solid-apart = Pull apart
page-count = Count
page-up-to = What to count
page-every = every tiling
page-rotation = up to rotation
page-symmetry = up to symmetry
page-solving = Solving…
page-counting = Counting…
page-covering = Improving the cover…
page-mapping = Trying each hole…
page-cancel = Cancel
page-cancelled = Cancelled
page-stopped = The work was stopped.
page-undecided = Undecided
page-failed = That cannot be done
page-taken-back = { $cause }
page-no-server = The server does not answer. Is polytile serve still running?
page-no-memory = This is more than the browser has memory for. The command line can use all of a computer's.
page-command = As a command
page-copy = Copy
page-command-file = Download { $name } first
page-command-copied = The command is copied.
page-link-copied = The link is copied.
page-local-link = The link is copied. It opens wherever polytile serve runs.
page-not-copied = The browser would not copy that.
page-long-link = This puzzle is too big for a link. Download its puzzle file instead.
page-bad-link = That puzzle could not be read. The link may be cut short.
page-new-link = That link is from a later version of polytile, which this one cannot read.
page-not-kept = The browser has no room to keep this puzzle. Download its puzzle file, or forget some of My work.
page-replaced = What you made before is kept under My work.
page-other-grid = That shape is made on another grid.
page-puzzle = Puzzle
page-board = Board
page-blank = Blank
page-open = Open a file
page-drop = Drop a drawing, a CSV table, a PNG mask or a puzzle file
page-big-file = The page takes files of up to 20 MiB.
page-bad-file = { $name } could not be read.
page-grid = Grid
page-square = squares
page-hex = hexagons
page-triangle = triangles
page-cube = cubes
page-ball = balls
page-shape = Shape
page-invert = Exchange cells and gaps
page-marks = Marks that are cells
page-reread = Read it again
page-reread-tip = Say what stands for a cell in it, and read it again.
page-pieces = Pieces
page-pick = Choose
page-draw = Draw one
page-counts = A count is a number, a range such as 0..2, or any.
page-count-of = Count of { $name }
page-moves-of = Moves of { $name }
page-edit = Edit { $name }
page-remove = Remove { $name }
page-free = turn, flip
page-one-sided = turn only
page-fixed = slide only
page-chosen = as chosen
page-rules = Rules
page-rules-on = Rules ({ $count })
page-max-meet = Most tiles at a corner
page-max-meet-note = On squares, 3 lets no four corners meet, as with tatami
page-max-joint = Longest straight joint
page-max-joint-note = In sides of a cell
page-no-limit = no limit
page-whole-number = { $name }: give a whole number from { $least }, or leave it empty.
page-fault-free = Some tile crosses every grid line
page-apart-same = Like pieces share no side
page-apart = Keep apart
page-apart-one = One piece to keep apart
page-apart-other = The other piece to keep apart
page-pair = { $one } and { $other } share no side
page-unpair = Let { $one } and { $other } touch
page-wrap = Edges that are joined
page-wrap-none = none
page-wrap-columns = left and right: a cylinder
page-wrap-rows = top and bottom: a cylinder
page-wrap-both = both pairs: a torus
page-scores = Scores
page-scores-on = Scores ({ $count })
page-scores-note = What each copy of a piece adds. Give one, and then ask for the highest or the lowest score.
page-score-of = Score of { $name }
page-maximise = Highest score
page-minimise = Lowest score
page-improving = Improving the score…
page-close = Close
page-catalogue = Choose pieces
page-sets = A whole set, one of each
page-singles = Or any of these
page-use = Use these ({ $count })
page-sketch = Draw a piece
page-sketch-tip = Click or drag over its cells. Click one again to rub it out.
page-pad = The piece. Arrow keys move, and Enter adds a cell.
page-name = Name
page-name-taken = Give it a name of its own.
page-add = Add the piece
page-change = Change the piece
page-room = Room
page-room-title = Lay a real room
page-room-unit = Unit, where a length has none
page-room-grout = Grout
page-room-width = Width
page-room-length = Length
page-room-corners = Or the corners, in order
page-room-corners-note = across,down: 0,0; 3600,0; 3600,4250; 0,3000
page-room-obstacles = Obstacles, one on a line
page-room-obstacles-note = its corners, or its top left and its size: 1400,2000; 320x320
page-room-sizes = Tile sizes; 300x600:0..40 has a stock of 40
page-room-mix = Shares
page-room-bad-mix = Write each share as a size and a number, such as 400x400=2
page-room-joint = Longest straight joint
page-room-min-cut = Narrowest cut
page-room-spares = Spares, in %
page-room-tatami = No four corners meet
page-room-apart = Like sizes apart
page-room-file = Close { $name }
page-room-lay = Lay the floor
page-room-size = Size
page-room-whole = Whole
page-room-cut = Cut
page-room-needed = Needed
page-room-spare = Spares
page-room-buy = Buy
page-contest = Check a contest output
page-problem = Problem
page-input = Its input
page-output = Your program's output
page-sample = Leave both empty to check the sample.
page-check = Check
page-judged = The output, on its board
page-format = Another format
page-first = A cell's first number
page-row = its row
page-column = its column
page-from = Rows and columns count from
page-rows = Rows count
page-down = from the top
page-up = from the bottom
page-size = The input starts with
page-side = the side
page-count-line = The number of pieces comes first
page-hole-label = The hole shows
page-max-label = Labels may go up to
page-numbering = Labels
page-any = one for each piece
page-by-rows = the recursive tiling, row by row
page-by-shape = one for each orientation
page-ignore-prompts = Ignore prompts
page-adopt = Check again with these settings: { $settings }
page-setting = { $name }: { $value }
page-yes = yes
page-no = no
page-steps = Step by step
page-frames = Slides
page-worksheet = Worksheet

## What the examples are, for every language but English, which has their own titles
example-bedlam = Bedlam's cube
example-calendar = A calendar puzzle
example-challenge = A pentomino challenge
example-checkerboard = The mutilated chessboard
example-hexiamonds = The twelve hexiamonds
example-inventory = A game's inventory
example-lozenges = Lozenges in a hexagon
example-pentominoes = The twelve pentominoes
example-room = A room with a pillar
example-soma = The Soma cube
example-stones = A triangle of hexes
example-tetrahexes = The seven tetrahexes
