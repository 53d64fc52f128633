# Simplified Chinese, translated by a language model.

## This language
language-name = 简体中文
language-also = zh-Hans

## Words that many messages use
pieces = { $count } 块骨牌
cases = { $count } 组数据
cells = { $count } 个方格
tiles = { $count } 块骨牌
tilings = { $count } 种覆盖方案
rows = { $count } 行
columns = { $count } 列
layers = { $count } 层
list = { $first }、{ $second }
clauses = { $first }；{ $second }
sentences = { $first }{ $second }
sentence = { $words }。
cell-square = 第 { $row } 行第 { $column } 列的方格
cell-hex = 方格 ({ $cell })

## An output's first fault. Judges and scripts read "fault" and its number, so those stay.
verdict-right = 棋盘被 { $pieces }恰好覆盖
verdict-key = 图中是出错之前的骨牌，出错的方格已标出。
fault-numbered = fault { $number }: { $fault }
fault-on-line = 输出的第 { $line } 行：{ $fault }
fault-after-answer = { $fault }；在这块骨牌之前，答案已经完整
fault-surplus = 答案已经完整，后面却还有输出
fault-end = 应当输出{ $due }，但输出已经结束
fault-text = 应当输出{ $due }，却出现了文字
fault-spelling = { $due }有前导零，或有多余的正负号
fault-overflow = { $due }超出了 32 位整数的范围
due-row = 行号
due-column = 列号
due-shape = 形状编号
due-coordinate = 坐标
due-count = 骨牌的块数
due-label = { $cell }的编号
fault-shape = 位于{ $cell }的骨牌，形状编号是 { $shape }，不在 1 到 4 之间
fault-off-board = 骨牌盖到了{ $cell }，超出了棋盘
fault-on-hole = 骨牌盖住了{ $cell }，而它是特殊方格，不能覆盖
fault-overlap = 骨牌盖住了{ $cell }，而它已被覆盖
fault-bare = { $cell }没有被覆盖；需要 { $needed } 块骨牌，只输出了 { $laid } 块
fault-count = 骨牌的块数应是 { $due }，而不是 { $given }
fault-not-recursive = { $cell }的编号是 { $label }，而分治方案逐行编号后应是 { $due }
fault-hole-label = { $cell }是特殊方格，应输出 { $due }，而不是 { $label }
fault-other-hole = { $cell }的编号是 { $label }，但特殊方格是{ $hole }
fault-label-range = { $cell }的编号是 { $label }，不在 1 到 { $highest } 之间
fault-no-l = { $cell }的编号是 { $label }，但同一编号的方格没有组成 L 型骨牌
fault-label-twice = { $cell }的编号是 { $label }，与另一块骨牌重复
fault-orientation = { $cell }的编号是 { $label }，但无论怎样给四种形态编号，它都不属于任何一块骨牌
fault-straight = 位于{ $cell }的骨牌是直的，没有弯折
fault-triangle = 位于{ $cell }的骨牌是三角形，不是弯折形
fault-scattered = 位于{ $cell }的骨牌不是三个相连的方格

## Diagnoses. Each mistake follows "this is right if", so it gives the repair.
right-if = 只要{ $repairs }，答案就是对的
also-right-if = 或者{ $repairs }，答案也是对的
and-if = { $first }，并且{ $second }
with-detail = { $finding }：{ $detail }
wrong-call = 从{ $start }开始的 { $side }×{ $side } 子棋盘，其特殊方格应是{ $hole }
still-wrong = 如果{ $repairs }，数的个数就对了，但答案仍然是错的
accepted-with = 加上 { $flags } 就能通过
accepted-plain = 不加任何选项就能通过
accepted-if = 如果{ $repairs }，那么{ $accepted }
output-empty = 输出为空
output-utf16 = 输出是 UTF-16 编码，而评测系统只读 ASCII
output-prompts = 输出里有提示语，评测系统会把它当作答案的一部分
output-short = 输出太短：应有 { $due } 个数，实际有 { $given } 个
output-long = 输出太长：应有 { $due } 个数，实际有 { $given } 个
the-input = 输入
the-output = 输出
repair-exchanged = 把{ $place }中的行号和列号对调
repair-origin = { $place }的下标从 { $due } 开始，而不是从 { $used } 开始
repair-rows-up = { $place }的行号改为从下往上数
repair-rows-down = { $place }的行号改为从上往下数
repair-two-shapes = 把形状 { $one } 和 { $other } 对调
repair-shapes = 把形状 1, 2, 3, 4 依次改为 { $order }
repair-hole-label = 特殊方格输出 { $due }，而不是 { $used }
repair-centre = 把中心从 ({ $centre }) 移到 (0,0)
repair-radius = 半径取 N 格，而不是 { $radius }
repair-prompts = 去掉提示语
repair-text-lines = 去掉调试信息之类的文字行
repair-punctuation = 去掉数字之间的文字和标点
repair-spelling = 去掉数字的前导零和正号
repair-stray-lines = 去掉块数、调试信息之类的多余行
repair-run-together = 把定宽输出时连在一起的数字隔开
repair-read-side = 把第一个数当作边长，而不是 k
repair-read-k = 把第一个数当作 k，而不是边长
repair-wrong-hole = 递归时不传错特殊方格的位置
repair-shapes-from-one = 形状从 1 开始编号，而不是从 0 开始
repair-line-per-piece = 每块骨牌输出一行，而不是每个方格一行
repair-add-count = 补上表示块数的那一行
repair-drop-count = 去掉表示块数的那一行
repair-count = 第一行输出正确的骨牌块数
repair-labels-from-one = 骨牌从 1 开始编号，不使用 0
repair-labels = 按题目的要求给骨牌编号
repair-reused-labels = 不重复使用编号
repair-overwritten-labels = 用局部变量保存中心骨牌的编号，使它不被递归调用改变
repair-axes = 改变坐标轴，使 (1,-1) 与 (0,0) 相邻，而 (1,1) 不相邻
repair-straight = 允许直线形骨牌（题目不允许）
repair-triangles = 允许三角形骨牌（题目不允许）
repair-centre-covered = 允许覆盖中心（题目不允许）

## Testing a program
test-passed = { $size } = { $smallest } 到 { $largest } 的 { $cases }全部通过
test-slow = 最慢的一次用了 { $time }，而评测系统的时限是 { $limit }
test-smallest = 最小的出错输入：{ $input }
test-before = 即 `{ $fields }`；此前已通过 { $cases }
test-output = 程序的输出：
test-errors = 程序最后的错误信息：
test-crashed = 程序运行出错（{ $status }）
test-time = 超出了 { $limit } 的时间限制
test-flood-output = 标准输出超出了 { $bytes } 字节的限制
test-flood-errors = 标准错误输出超出了 { $bytes } 字节的限制
test-unbuilt = 编译错误

## A package's statement. Formulas stand between dollar signs.
statement-description = 题目描述
statement-input = 输入格式
statement-output = 输出格式
statement-sample-input = 样例输入
statement-sample-output = 样例输出
statement-carpet = 铺地毯
statement-chessboard = 棋盘覆盖
statement-hexagon = 六边形覆盖
statement-any = 可以证明一定有解，输出任意一种方案即可。
statement-sample = 样例输出对应下图的方案。
statement-square = 有一个 $2^k \times 2^k$ 的棋盘，其中一格是特殊方格，不能被覆盖。请用三格的 L 型骨牌把其余每一格恰好覆盖一次，骨牌不能超出棋盘。{ $shapes }
statement-shapes = 从拐角格看，形状 1 的另外两格在上方和左方，形状 2 在上方和右方，形状 3 在下方和左方，形状 4 在下方和右方。
statement-ways = 骨牌有下面四种形态。
statement-down = 行号 $r$ 从上到下、列号 $c$ 从左到右，都从 { $origin } 开始。
statement-up = 行号 $r$ 从下到上、列号 $c$ 从左到右，都从 { $origin } 开始。
statement-cell = { $axes }一个方格记作 { $cell }。下图是样例的棋盘，深色的是特殊方格。
statement-two-lines = 第一行一个整数 { $size }（{ $sizes }）。第二行两个整数 { $cell }（{ $range }），表示特殊方格。
statement-one-line = 共一行，先是一个整数 { $size }（{ $sizes }），接着是两个整数 { $cell }（{ $range }），表示特殊方格。
statement-list = 共 $(4^k - 1)/3$ 行，顺序任意。每行三个整数描述一块骨牌：先是拐角格 { $cell }，再是形状的编号。{ $any }
statement-count = 第一行输出骨牌的块数。
statement-grid = 从上到下输出棋盘，共 $2^k$ 行，每行 $2^k$ 个用空格隔开的整数：特殊方格输出 { $hole }，其余方格输出覆盖它的骨牌的编号。
statement-by-rows = 只接受下述方案：在中心放一块骨牌，使不含特殊方格的三个子棋盘各被占去一格，再用同样的方法处理每个子棋盘。从左上角起按阅读顺序扫描，按骨牌首次出现的先后从 1 开始编号。
statement-by-shape = 给骨牌的四种形态各取一个不同的编号（例如 1 到 4），每块骨牌使用它的形态的编号。{ $any }
statement-labels = 各骨牌的编号互不相同，取值从 1 到骨牌的块数。{ $any }
statement-high-labels = 各骨牌的编号是互不相同的正整数，不超过 { $most } 与骨牌块数中的较大者。{ $any }
statement-hex-board = 一个正六边形棋盘由六边形的格子组成，每边 $N$ 格，中心的格子不能被覆盖。请用弯成 $120^\circ$ 的三格骨牌把其余每一格恰好覆盖一次，骨牌不能超出棋盘。骨牌有下面六种形态；排成直线或三角形的三格不是骨牌。
statement-hex-axes = 中心的坐标是 $(0, 0)$，$x$ 沿 3 点钟方向增大，$y$ 沿 1 点钟方向增大。因此相邻两格的坐标相差 $\pm(1, 0)$、$\pm(0, 1)$ 或 $\pm(1, -1)$，棋盘由满足 $\max(|x|, |y|, |x + y|) \le N - 1$ 的格子组成。下图是样例的棋盘。
statement-hex-input = 一个整数 $N$（{ $sizes }）。
statement-hex-output = 共 $N^2 - N$ 行，每行六个整数 $x_1\ y_1\ x_2\ y_2\ x_3\ y_3$，表示一块骨牌的三个格子。骨牌之间、同一块骨牌的格子之间，顺序都任意。{ $any }

## A package's README, in Markdown
upload-made-by = 生成命令：
upload-luogu = ## 上传到洛谷
    1. 新建题目，把 `statement/statement.md` 的各部分填入对应的栏目；三张图片先上传到图床再引用。
    2. 上传 `data.zip` 作为测试数据。它按洛谷的要求不含文件夹，内容是 `tests/` 中的文件和 `checker.cpp`。洛谷限制压缩后 50 MB、解压后 100 MB。
    3. 给题目加上 **Special Judge** 标签。否则不会使用校验器，与标准答案不同的正确方案会被判错。
    4. 提交 `solution.cpp`（应当通过）和 `wrong.cpp`（应当不通过）。

    在本地试用校验器：`./checker 输入 选手输出 标准答案`。有 `testlib.h` 时它通过 testlib 报告结果，没有时也以同样的方式报告。洛谷没有“格式错误”这一结果，所以格式错误按答案错误处理。
upload-zerojudge = ## 上传到 ZeroJudge
    1. 新建题目。用浏览器打开 `statement/statement.html`，把各部分连同三张图片复制到对应的栏目。
    2. 在「上傳測資檔」中把文件名 pattern 设为 `test##.in` 和 `test##.out`，选中 `tests/` 中的全部文件。它们已按 ZeroJudge 的要求从 00 起连续编号，且不超过 20 组。
    3. 在题目设置中把比对方式选为「自訂比對」(Special)；在「自訂比對」中选择 CPP，粘贴 `checker.cpp` 并保存。
    4. 提交 `solution.cpp`（应当通过）和 `wrong.cpp`（应当不通过）。

    在本地试用校验器：`./checker 输入 标准答案 选手输出`。ZeroJudge 编译它时不开优化，并按题目的时间限制运行。
upload-testlib = ## 上传到支持 testlib 校验器的评测系统
    1. 新建题目，题面和图片见 `statement/statement.md`。
    2. 上传 `tests/` 中的文件。`.in` 是输入，同名的 `.ans` 是答案，第一组是样例。评测系统若要求其他文件名，请相应改名。
    3. 上传 `checker.cpp` 作为校验器，类型选择 testlib。它不依赖任何头文件。
    4. 提交 `solution.cpp`（应当通过）和 `wrong.cpp`（应当不通过）。

    DMOJ：把整个文件夹放进评测机的题目目录即可，`init.yml` 已把 `checker.cpp` 设为 `bridged` 校验器。
    在本地试用校验器：`./checker 输入 选手输出 标准答案`。
upload-kattis = ## 上传到 Kattis 或 DOMjudge
    本文件夹采用 legacy 题目包格式。文件夹名就是题目的短名称，只能包含小写字母和数字。中文题面可以用 `problem2html` 转成网页；要生成 PDF，需要支持中文的 LaTeX 环境。
    1. 在 `problem.yaml` 中补上 `author`、`source` 和 `license`。
    2. 安装 Python 的 `problemtools`，运行 `verifyproblem . -p config data validators submissions`，应当没有错误。
    3. Kattis：把整个文件夹交给你的站点。DOMjudge：在文件夹中运行 `zip -r ../problem.zip .`，再在裁判界面导入。DOMjudge 显示 `problem.html`，并从隐藏文件 `.timelimit` 读取时间限制（秒）。

## The lesson and its worksheet
lesson-square = { $side } × { $side } 棋盘覆盖
lesson-square-idea = ({ $hole }) 是特殊方格，不能覆盖。把棋盘分成四个子棋盘，在会合处放一块 L 型骨牌，盖住其余三个子棋盘各一格。这样每个子棋盘都有了自己的特殊方格（红圈），问题就分成了四个边长减半的同类子问题。
lesson-square-done = 完成：共 ({ $side } × { $side } − 1) / 3 = { $pieces }。每次递归调用放一块，所以运行时间与方格数成正比。
lesson-call = 从 ({ $start }) 开始的 { $side } × { $side } 棋盘，特殊方格 ({ $hole }) 在{ $quadrant }子棋盘中。在中心放一块骨牌，其余三个子棋盘便各有一个特殊方格。
lesson-last-call = 从 ({ $start }) 开始的 { $side } × { $side } 棋盘，特殊方格是 ({ $hole })，其余三格恰好是一块骨牌。
lesson-top-left = 左上
lesson-top-right = 右上
lesson-bottom-left = 左下
lesson-bottom-right = 右下
lesson-whole = { $side } × { $side } 的棋盘
lesson-each = { $squares } 个 { $side } × { $side } 的子棋盘，每个都
lesson-level = { $subject }在中心放一块骨牌，得到 { $quadrants } 个 { $half } × { $half } 的子棋盘，各有一个特殊方格。
lesson-last-level = { $subject }有一个特殊方格，其余三格恰好是一块骨牌。
lesson-hexagon = 边长为 { $side } 的六边形棋盘覆盖
lesson-hexagon-idea = 中心不能覆盖。把它周围的环每两圈合成一条环带。沿环带的每条边，两块骨牌互相咬合，每三格重复一次，所以每条环带都能单独覆盖。
lesson-hexagon-done = 完成：共 { $side } × { $side } − { $side } = { $pieces }，无需搜索。
lesson-ring = 第 1 圈
lesson-rings = 第 { $inner }、{ $outer } 圈
lesson-corner = { $band }：一块骨牌绕过拐角。
lesson-side = { $band }，第 { $side } 条边：两块骨牌交替出现。
lesson-band = { $band }：{ $cells }，{ $pieces }。{ $how }
lesson-lone-ring = 它是分完环带后剩下的一圈，恰好是两块骨牌。
lesson-first-band = 按半径除以 3 的余数，各边有三种衔接方式。
lesson-later-band = 它相当于半径为 { $radius } 的环带，每条边多两块骨牌。
lesson-piece-of = 第 { $number } 块，共 { $count } 块。
lesson-level-of = 第 { $number } 层，共 { $count } 层。
lesson-band-of = 第 { $number } 条环带，共 { $count } 条。
lesson-by-level = 逐层
lesson-by-band = 逐条环带
player-by-piece = 逐块
player-board = 棋盘
player-start = 回到开头
player-back = 上一步
player-play = 播放
player-pause = 暂停
player-forward = 下一步
player-end = 跳到结尾
player-step = 步骤
player-mode = 每一步放什么
player-speed = 速度
player-slow = 慢
player-normal = 正常
player-fast = 快
player-fastest = 很快
sheet-name = 姓名
sheet-key = { $title }：参考答案
sheet-square-task = 用 L 型骨牌覆盖除特殊方格（深色）以外的所有方格。把棋盘分成四个子棋盘，在中心放一块骨牌，再用同样的方法处理每个子棋盘。方格记作“行,列”。
sheet-hexagon-task = 用弯成 120° 的三格骨牌覆盖除中心（深色）以外的所有格子。把中心周围的环每两圈合成一条环带，逐条覆盖。
sheet-other-tilings = 其他合法的覆盖也算对；下图是按上述方法得到的方案。
sheet-how-many = 一共需要多少块骨牌？
sheet-first-piece = 第一块骨牌盖住哪三个方格？
sheet-recurrence = 设边长为 2ᵏ 的棋盘需要 T(k) 块骨牌。写出 T(k) 与 T(k − 1) 的递推式，并求解。
sheet-ring = 第 r 圈有多少个格子？第 r 圈和第 r + 1 圈合起来需要多少块骨牌？

## The page's answers
answer-tiled = 已覆盖
answer-best-cover = 最优覆盖
answer-best-total = 最优得分
answer-score = 得分 { $total }。
answer-highest = 得分 { $total }，已证明不能更高。
answer-lowest = 得分 { $total }，已证明不能更低。
answer-upper = 得分 { $total }，尚未证明最高；上界是 { $bound }。
answer-lower = 得分 { $total }，尚未证明最低；下界是 { $bound }。
answer-broken = 违反了规则
answer-marked = 违反规则的方格已标出。
answer-best-so-far = 目前最好的方案
answer-no = 无法覆盖
answer-stuck = 无法完成
answer-undecided = 未能判定
answer-out-of-time = 已达到时间限制。下面的命令没有这个限制。
answer-out-of-memory = 已达到内存限制。下面的命令可以使用计算机的全部内存。
answer-all = 共 { $tiles }，都是 { $name }。
answer-tally = 共 { $tiles }：{ $tally }。
answer-fewest = 剩 { $cells }未覆盖，已证明不能更少。
answer-bound = 剩 { $cells }未覆盖，尚未证明最少；下界是 { $bound }。
answer-by-clock = 搜索是按时间停止的，所以命令、链接或刷新页面可能得到另一种方案。要保留这一种，请下载。
answer-placed = 已放 { $pieces }
answer-finished = 完成
answer-all-kept = 已放 { $pieces }，符合所有规则。
answer-to-place = 还要放：{ $names }。
answer-to-cover = 还有 { $cells }要覆盖。
answer-no-other = 没有找到其他方案
answer-same = 试了 { $tries } 次，都是这个方案。“计数”可以确定它是否唯一。
answer-every = 精确值，旋转或翻转得到的方案分别计数。
answer-rotation = 精确值，旋转后相同的方案算一种。
answer-symmetry = 精确值，旋转或翻转后相同的方案算一种。
answer-completions = 只计保留已放的 { $pieces }、完成其余部分的方案。
answer-map = 特殊方格可以在哪里
answer-map-tally = { $cases }中有 { $tiled } 个可以作为特殊方格。
answer-possible = 可以完成
answer-hint = “提示”会再放一块。
answer-blank = 空白棋盘
answer-paint = 请画出一些方格。
answer-right = 正确
answer-wrong = 错误
answer-judge-number = 原题的校验器称之为 fault { $number }
answer-bad-input = 无法读取输入。它的格式应像这样：{ $sample }
answer-no-lesson = 演示适用于：有一个特殊方格、边长为 2、4……128 的正方形（骨牌 L3），以及去掉中心、边长不超过 100 的六边形（骨牌 V3）。请选择“棋盘覆盖”“铺地毯”或“六边形”。
answer-many-frames = 这样会超过 { $limit } 张。请改为逐层或逐条环带。
board-optional = 其中 { $count } 个可以留空
board-grid-hex = 六边形网格
board-grid-triangle = 三角形网格
board-facts = { $first }，{ $second }
board-layer = 第 { $layer } 层
board-colours = 颜色必须匹配，颜色由文件给出。
board-cell-scores = 每个被覆盖的方格，还会加上文件给出的分值。
axis-row = 行
axis-column = 列
axis-layer = 层
key-dark = 深色
key-light = 浅色
key-the-rest = 其余
key-hole = 特殊方格
key-bare = 未覆盖
key-may-stay-empty = 可以留空
key-no-tiling = 无法覆盖
key-can-be-tiled = 可以覆盖

## Proofs, for every language but English, which has the engine's fuller words
proof-area = 要覆盖 { $cells }。骨牌的格数是 { $sizes }，在允许的数量内，无论怎样选都凑不出这个数。
proof-pocket = 没有骨牌能跨过深色区域的边界，而无论怎样选骨牌，都凑不出其中的 { $cells }。
proof-misfit = { $name } 必须使用，但哪里都放不下。
proof-trap = 无论怎样覆盖深色方格 ({ $cell })，总有一个浅色方格再也无法覆盖。
proof-theorem = 已有定理证明它无解（{ $name }）。
proof-search = 穷举了所有的放法，没有一种可行。
proof-numbers = 每个方格的权值是写在上面的数，没有写的是 0。
proof-darks = 令深色方格的权值为 { $dark }，其余为 0。
proof-shades = 令深色方格的权值为 { $dark }，浅色为 { $light }，其余为 0。
proof-negative = 骨牌无论放在哪里，盖住的权值之和都不小于 0；而要覆盖的方格，权值之和至多是 { $total }。
proof-multiple = 骨牌无论放在哪里，盖住的权值之和都是 { $modulus } 的倍数；而要覆盖的方格，权值之和是 { $total }。
proof-heavier = 要覆盖的方格，权值之和至多是 { $total }；而骨牌无论怎样放，盖住的权值总和都比它大。
proof-remainder = 要覆盖的方格，权值之和是 { $total }；而骨牌无论怎样放，盖住的权值总和除以 { $modulus } 的余数都与它不同。

## The page's controls. It fills in variables itself, so these have no plural forms.
page-puzzles = 题目
page-chessboard = 棋盘覆盖
page-carpet = 铺地毯
page-hexagon = 六边形
page-examples = 示例
page-recent = 我的作品
page-recent-none = 你画过或打开过的题目会保存在这里（仅限这个浏览器）。
page-forget = 删除 { $name }
page-forgotten = 已删除 { $name }。
page-language = 语言
page-lesson = 演示
page-check-output = 检查输出
page-share = 分享
page-download = 下载
page-toml = 题目文件
page-toml-note = 棋盘和规则，以后可以再打开
page-svg-note = 可打印、可编辑的图
page-pdf-note = 可打印的一页
page-png-note = 可粘贴的图
page-dxf-note = 切割线
page-csv-note = 每块骨牌及其中心
page-cell-size = 方格的实际大小，例如 25mm
page-tool = 工具
page-hole = 特殊方格
page-hole-tip = 点击方格，把特殊方格移过去。按住 Shift 点击可再加一个；点击特殊方格可填上它。
page-hole-touch = 轻触方格，把特殊方格移过去；轻触特殊方格可填上它。
page-paint = 画
page-paint-tip = 拖动，给棋盘添加方格。
page-erase = 擦除
page-erase-tip = 拖动，去掉方格。
page-optional = 可留空
page-optional-tip = 拖过可以留空的方格，它们会带上圆圈。
page-place = 摆放
page-place-tip = 点击放下骨牌，或拿回一块。按 R 旋转。
page-place-touch = 轻触放下骨牌，或拿回一块。
page-undo = 撤销
page-redo = 重做
page-canvas = 棋盘。方向键移动，回车使用工具，加号和减号缩放。
page-zoom-out = 缩小
page-zoom-in = 放大
page-fit = 全图
page-held = 要放的骨牌
page-turn = 旋转
page-lift = 清空
page-possible = 还能完成吗？
page-hint = 提示
page-no-fit = 这里放不下。请旋转，或换一块。
page-answer = 答案
page-solve = 求解
page-another = 换一种
page-cover = 最优覆盖
page-cover-note = 覆盖尽可能多的方格
page-map = 特殊方格分布
page-map-note = 把每个方格都当作特殊方格试一次
page-count = 计数
page-up-to = 计数方式
page-every = 所有方案
page-rotation = 旋转视为相同
page-symmetry = 对称视为相同
page-solving = 正在求解…
page-counting = 正在计数…
page-covering = 正在改进覆盖…
page-mapping = 正在逐格尝试…
page-cancel = 取消
page-cancelled = 已取消
page-stopped = 计算已停止。
page-undecided = 未能判定
page-failed = 无法执行
page-no-server = 服务器没有响应。polytile serve 还在运行吗？
page-no-memory = 浏览器的内存不够。命令行可以使用计算机的全部内存。
page-command = 对应的命令
page-copy = 复制
page-command-file = 请先下载 { $name }
page-command-copied = 命令已复制。
page-link-copied = 链接已复制。
page-local-link = 链接已复制。运行着 polytile serve 的计算机都能打开它。
page-not-copied = 浏览器不允许复制。
page-long-link = 这道题太大，放不进链接。请改为下载题目文件。
page-bad-link = 无法读取这道题，链接可能不完整。
page-new-link = 这个链接来自更新版本的 polytile，这个版本无法读取。
page-not-kept = 浏览器没有空间保存这道题。请下载题目文件，或在“我的作品”中删除一些。
page-replaced = 之前的内容已保存在“我的作品”中。
page-other-grid = 这种形状使用另一种网格。
page-puzzle = 题目
page-board = 棋盘
page-blank = 空白
page-open = 打开文件
page-drop = 把字符画、CSV 表格、PNG 图或题目文件拖到这里
page-big-file = 网页最多接受 20 MiB 的文件。
page-bad-file = 无法读取 { $name }。
page-grid = 网格
page-square = 正方形
page-hex = 六边形
page-triangle = 三角形
page-cube = 立方体
page-shape = 形状
page-invert = 对调方格与空白
page-marks = 表示方格的字符
page-reread = 重新读取
page-pieces = 骨牌
page-pick = 选择
page-draw = 自己画
page-counts = 数量可以是一个数、一个范围（如 0..2）或 any（不限）。
page-count-of = { $name } 的数量
page-moves-of = { $name } 的放法
page-edit = 编辑 { $name }
page-remove = 移除 { $name }
page-free = 旋转、翻转
page-one-sided = 只能旋转
page-fixed = 只能平移
page-chosen = 指定方向
page-rules = 规则
page-rules-on = 规则（{ $count }）
page-max-meet = 一个顶点最多几块
page-max-meet-note = 在正方形网格上，3 表示不许四角相接，即榻榻米规则
page-max-joint = 最长的直缝
page-max-joint-note = 以方格的边长为单位
page-no-limit = 不限
page-whole-number = { $name }：请填写不小于 { $least } 的整数，或留空。
page-fault-free = 每条网格线都有骨牌跨过
page-apart-same = 同种骨牌不相邻
page-apart = 不许相邻
page-apart-one = 不许相邻的一种骨牌
page-apart-other = 不许相邻的另一种骨牌
page-pair = { $one } 与 { $other } 不相邻
page-unpair = 允许 { $one } 与 { $other } 相邻
page-wrap = 相连的边界
page-wrap-none = 无
page-wrap-columns = 左右相连（圆柱面）
page-wrap-rows = 上下相连（圆柱面）
page-wrap-both = 上下、左右都相连（环面）
page-scores = 分值
page-scores-on = 分值（{ $count }）
page-scores-note = 每放一块骨牌得到的分值。填写后，可以求最高分或最低分。
page-score-of = { $name } 的分值
page-maximise = 最高分
page-minimise = 最低分
page-improving = 正在改进得分…
page-close = 关闭
page-catalogue = 选择骨牌
page-sets = 整套，每种一块
page-singles = 或从中任选
page-use = 使用这 { $count } 种
page-sketch = 画一块骨牌
page-sketch-tip = 点击或拖过它的方格，再点一次可擦掉。
page-pad = 骨牌。方向键移动，按 Enter 添加方格。
page-name = 名称
page-name-taken = 请取一个不重复的名称。
page-add = 添加骨牌
page-change = 修改骨牌
page-contest = 检查程序的输出
page-problem = 题目
page-input = 输入
page-output = 你的程序的输出
page-sample = 两栏都留空，则检查样例。
page-check = 检查
page-judged = 画在棋盘上的输出
page-format = 其他格式
page-first = 坐标的第一个数
page-row = 行号
page-column = 列号
page-from = 下标从几开始
page-rows = 行号的方向
page-down = 从上往下
page-up = 从下往上
page-size = 输入的第一个数
page-side = 边长
page-count-line = 先输出骨牌的块数
page-hole-label = 特殊方格输出
page-max-label = 编号最大可到
page-numbering = 编号方式
page-any = 每块一个编号
page-by-rows = 分治方案，按出现顺序
page-by-shape = 每种形态一个编号
page-ignore-prompts = 忽略提示语
page-adopt = 改用以下设置重新检查：{ $settings }
page-setting = { $name }：{ $value }
page-yes = 是
page-no = 否
page-steps = 逐步演示
page-frames = 幻灯片
page-worksheet = 练习纸

## What the examples are, for every language but English, which has their own titles
example-bedlam = Bedlam 立方体：十二块五连方块和一块四连方块
example-calendar = 日历拼图：八块拼板，只露出月和日
example-challenge = 五格骨牌残局，已放好四块
example-checkerboard = 残缺棋盘：去掉两个对角，用多米诺骨牌覆盖
example-hexiamonds = 用十二种六连三角形拼成菱形
example-inventory = 游戏背包：把所有物品都装进去
example-lozenges = 用菱形铺满正六边形
example-pentominoes = 用十二种五格骨牌覆盖去掉中心的棋盘
example-room = 给有柱子的房间铺 L 型地砖
example-soma = 索玛立方体：七块积木拼成正方体
example-stones = 用三格的小三角形覆盖大三角形
example-tetrahexes = 用七种四连六边形拼成环
