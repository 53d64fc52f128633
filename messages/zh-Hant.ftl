# Traditional Chinese, as used in Taiwan, translated by a language model. A row is 橫列.

## This language
language-name = 繁體中文
language-also = zh-TW zh-HK zh-MO

## Words that many messages use
pieces = { $count } 塊骨牌
cases = { $count } 筆測資
cells = { $count } 個方格
tiles = { $count } 塊骨牌
tilings = { $count } 種覆蓋方案
rows = { $count } 橫列
columns = { $count } 直行
layers = { $count } 層
list = { $first }、{ $second }
clauses = { $first }；{ $second }
sentences = { $first }{ $second }
sentence = { $words }。
cell-square = 第 { $row } 橫列第 { $column } 直行的方格
cell-hex = 方格 ({ $cell })

## An output's first fault. Judges and scripts read "fault" and its number, so those stay.
verdict-right = 棋盤被 { $pieces }恰好覆蓋
verdict-key = 圖中是出錯之前的骨牌，出錯的方格已標出。
fault-numbered = fault { $number }: { $fault }
fault-on-line = 輸出的第 { $line } 行：{ $fault }
fault-after-answer = { $fault }；在這塊骨牌之前，答案已經完整
fault-surplus = 答案已經完整，後面卻還有輸出
fault-end = 應當輸出{ $due }，但輸出已經結束
fault-text = 應當輸出{ $due }，卻出現了文字
fault-spelling = { $due }有前導零，或有多餘的正負號
fault-overflow = { $due }超出了 32 位元整數的範圍
due-row = 橫列編號
due-column = 直行編號
due-shape = 形狀編號
due-coordinate = 座標
due-count = 骨牌的塊數
due-label = { $cell }的編號
fault-shape = 位於{ $cell }的骨牌，形狀編號是 { $shape }，不在 1 到 4 之間
fault-off-board = 骨牌蓋到了{ $cell }，超出了棋盤
fault-on-hole = 骨牌蓋住了{ $cell }，而它是特殊方格，不能覆蓋
fault-overlap = 骨牌蓋住了{ $cell }，而它已被覆蓋
fault-bare = { $cell }沒有被覆蓋；需要 { $needed } 塊骨牌，只輸出了 { $laid } 塊
fault-count = 骨牌的塊數應是 { $due }，而不是 { $given }
fault-not-recursive = { $cell }的編號是 { $label }，而分治法的方案由上而下依序編號後應是 { $due }
fault-hole-label = { $cell }是特殊方格，應輸出 { $due }，而不是 { $label }
fault-other-hole = { $cell }的編號是 { $label }，但特殊方格是{ $hole }
fault-label-range = { $cell }的編號是 { $label }，不在 1 到 { $highest } 之間
fault-no-l = { $cell }的編號是 { $label }，但同一編號的方格沒有組成 L 型骨牌
fault-label-twice = { $cell }的編號是 { $label }，與另一塊骨牌重複
fault-orientation = { $cell }的編號是 { $label }，但無論怎樣給四種形態編號，它都不屬於任何一塊骨牌
fault-straight = 位於{ $cell }的骨牌是直的，沒有彎折
fault-triangle = 位於{ $cell }的骨牌是三角形，不是彎折形
fault-scattered = 位於{ $cell }的骨牌不是三個相連的方格

## Diagnoses. Each mistake follows "this is right if", so it gives the repair.
right-if = 只要{ $repairs }，答案就是對的
also-right-if = 或者{ $repairs }，答案也是對的
and-if = { $first }，並且{ $second }
with-detail = { $finding }：{ $detail }
wrong-call = 從{ $start }開始的 { $side }×{ $side } 子棋盤，其特殊方格應是{ $hole }
still-wrong = 如果{ $repairs }，數的個數就對了，但答案仍然是錯的
accepted-with = 加上 { $flags } 就能通過
accepted-plain = 不加任何選項就能通過
accepted-if = 如果{ $repairs }，那麼{ $accepted }
output-empty = 輸出為空
output-utf16 = 輸出是 UTF-16 編碼，而評測系統只讀 ASCII
output-prompts = 輸出裡有提示語，評測系統會把它當作答案的一部分
output-short = 輸出太短：應有 { $due } 個數，實際有 { $given } 個
output-long = 輸出太長：應有 { $due } 個數，實際有 { $given } 個
the-input = 輸入
the-output = 輸出
repair-exchanged = 把{ $place }中橫列和直行的編號對調
repair-origin = { $place }的索引從 { $due } 開始，而不是從 { $used } 開始
repair-rows-up = { $place }的橫列改為由下往上數
repair-rows-down = { $place }的橫列改為由上往下數
repair-two-shapes = 把形狀 { $one } 和 { $other } 對調
repair-shapes = 把形狀 1, 2, 3, 4 依次改為 { $order }
repair-hole-label = 特殊方格輸出 { $due }，而不是 { $used }
repair-centre = 把中心從 ({ $centre }) 移到 (0,0)
repair-radius = 半徑取 N 格，而不是 { $radius }
repair-prompts = 去掉提示語
repair-text-lines = 去掉除錯訊息之類的文字行
repair-punctuation = 去掉數字之間的文字和標點
repair-spelling = 去掉數字的前導零和正號
repair-stray-lines = 去掉塊數、除錯訊息之類的多餘行
repair-run-together = 把固定寬度輸出時連在一起的數字隔開
repair-read-side = 把第一個數當作邊長，而不是 k
repair-read-k = 把第一個數當作 k，而不是邊長
repair-wrong-hole = 遞迴時不傳錯特殊方格的位置
repair-shapes-from-one = 形狀從 1 開始編號，而不是從 0 開始
repair-line-per-piece = 每塊骨牌輸出一行，而不是每個方格一行
repair-add-count = 補上表示塊數的那一行
repair-drop-count = 去掉表示塊數的那一行
repair-count = 第一行輸出正確的骨牌塊數
repair-labels-from-one = 骨牌從 1 開始編號，不使用 0
repair-labels = 按題目的要求給骨牌編號
repair-reused-labels = 不重複使用編號
repair-overwritten-labels = 用區域變數保存中心骨牌的編號，使它不被遞迴呼叫改變
repair-axes = 改變座標軸，使 (1,-1) 與 (0,0) 相鄰，而 (1,1) 不相鄰
repair-straight = 允許直線形骨牌（題目不允許）
repair-triangles = 允許三角形骨牌（題目不允許）
repair-centre-covered = 允許覆蓋中心（題目不允許）

## Testing a program
test-passed = { $size } = { $smallest } 到 { $largest } 的 { $cases }全部通過
test-slow = 最慢的一次用了 { $time }，而評測系統的時限是 { $limit }
test-smallest = 最小的出錯輸入：{ $input }
test-before = 即 `{ $fields }`；此前已通過 { $cases }
test-output = 程式的輸出：
test-errors = 程式最後的錯誤訊息：
test-crashed = 程式執行出錯（{ $status }）
test-time = 超出了 { $limit } 的時間限制
test-flood-output = 標準輸出超出了 { $bytes } 位元組的限制
test-flood-errors = 標準錯誤輸出超出了 { $bytes } 位元組的限制
test-unbuilt = 編譯錯誤

## A package's statement. Formulas stand between dollar signs.
statement-description = 題目敘述
statement-input = 輸入格式
statement-output = 輸出格式
statement-sample-input = 範例輸入
statement-sample-output = 範例輸出
statement-carpet = 鋪地毯
statement-chessboard = 棋盤覆蓋
statement-hexagon = 六邊形覆蓋
statement-any = 可以證明一定有解，輸出任意一種方案即可。
statement-sample = 範例輸出對應下圖的方案。
statement-square = 有一個 $2^k \times 2^k$ 的棋盤，其中一格是特殊方格，不能被覆蓋。請用三格的 L 型骨牌把其餘每一格恰好覆蓋一次，骨牌不能超出棋盤。{ $shapes }
statement-shapes = 從轉角格看，形狀 1 的另外兩格在上方和左方，形狀 2 在上方和右方，形狀 3 在下方和左方，形狀 4 在下方和右方。
statement-ways = 骨牌有下面四種形態。
statement-down = 橫列 $r$ 由上到下、直行 $c$ 由左到右，都從 { $origin } 開始編號。
statement-up = 橫列 $r$ 由下到上、直行 $c$ 由左到右，都從 { $origin } 開始編號。
statement-cell = { $axes }一個方格記作 { $cell }。下圖是範例的棋盤，深色的是特殊方格。
statement-two-lines = 第一行一個整數 { $size }（{ $sizes }）。第二行兩個整數 { $cell }（{ $range }），表示特殊方格。
statement-one-line = 共一行，先是一個整數 { $size }（{ $sizes }），接著是兩個整數 { $cell }（{ $range }），表示特殊方格。
statement-list = 共 $(4^k - 1)/3$ 行，順序任意。每行三個整數描述一塊骨牌：先是轉角格 { $cell }，再是形狀的編號。{ $any }
statement-count = 第一行輸出骨牌的塊數。
statement-grid = 從上到下輸出棋盤，共 $2^k$ 行，每行 $2^k$ 個用空格隔開的整數：特殊方格輸出 { $hole }，其餘方格輸出覆蓋它的骨牌的編號。
statement-by-rows = 只接受下述方案：在中心放一塊骨牌，使不含特殊方格的三個子棋盤各被占去一格，再用同樣的方法處理每個子棋盤。從左上角起按閱讀順序掃描，按骨牌首次出現的先後從 1 開始編號。
statement-by-shape = 給骨牌的四種形態各取一個不同的編號（例如 1 到 4），每塊骨牌使用它的形態的編號。{ $any }
statement-labels = 各骨牌的編號互不相同，取值從 1 到骨牌的塊數。{ $any }
statement-high-labels = 各骨牌的編號是互不相同的正整數，不超過 { $most } 與骨牌塊數中的較大者。{ $any }
statement-hex-board = 一個正六邊形棋盤由六邊形的格子組成，每邊 $N$ 格，中心的格子不能被覆蓋。請用彎成 $120^\circ$ 的三格骨牌把其餘每一格恰好覆蓋一次，骨牌不能超出棋盤。骨牌有下面六種形態；排成直線或三角形的三格不是骨牌。
statement-hex-axes = 中心的座標是 $(0, 0)$，$x$ 沿 3 點鐘方向增大，$y$ 沿 1 點鐘方向增大。因此相鄰兩格的座標相差 $\pm(1, 0)$、$\pm(0, 1)$ 或 $\pm(1, -1)$，棋盤由滿足 $\max(|x|, |y|, |x + y|) \le N - 1$ 的格子組成。下圖是範例的棋盤。
statement-hex-input = 一個整數 $N$（{ $sizes }）。
statement-hex-output = 共 $N^2 - N$ 行，每行六個整數 $x_1\ y_1\ x_2\ y_2\ x_3\ y_3$，表示一塊骨牌的三個格子。骨牌之間、同一塊骨牌的格子之間，順序都任意。{ $any }

## A package's README, in Markdown
upload-made-by = 產生的指令：
upload-luogu = ## 上傳到洛谷
    1. 建立題目，把 `statement/statement.md` 的各部分填入對應的欄位；三張圖片先上傳到圖床再引用。
    2. 上傳 `data.zip` 作為測資。它按洛谷的要求不含資料夾，內容是 `tests/` 中的檔案和 `checker.cpp`。洛谷限制壓縮後 50 MB、解壓後 100 MB。
    3. 給題目加上 **Special Judge** 標籤。否則不會使用檢查程式，與標準答案不同的正確方案會被判錯。
    4. 提交 `solution.cpp`（應當通過）和 `wrong.cpp`（應當不通過）。

    在本機試用檢查程式：`./checker 輸入 選手輸出 標準答案`。有 `testlib.h` 時它透過 testlib 報告結果，沒有時也以同樣的方式報告。洛谷沒有「格式錯誤」這一結果，所以格式錯誤按答案錯誤處理。
upload-zerojudge = ## 上傳到 ZeroJudge
    1. 建立題目。用瀏覽器開啟 `statement/statement.html`，把各部分連同三張圖片複製到對應的欄位。
    2. 在「上傳測資檔」中把檔名 pattern 設為 `test##.in` 和 `test##.out`，選中 `tests/` 中的全部檔案。它們已按 ZeroJudge 的要求從 00 起連續編號，且不超過 20 組。
    3. 在題目設定中把比對方式選為「自訂比對」(Special)；在「自訂比對」中選擇 CPP，貼上 `checker.cpp` 並儲存。
    4. 提交 `solution.cpp`（應當通過）和 `wrong.cpp`（應當不通過）。

    在本機試用檢查程式：`./checker 輸入 標準答案 選手輸出`。ZeroJudge 編譯它時不開最佳化，並按題目的時間限制執行。
upload-testlib = ## 上傳到支援 testlib 檢查程式的評測系統
    1. 建立題目，題目敘述和圖片見 `statement/statement.md`。
    2. 上傳 `tests/` 中的檔案。`.in` 是輸入，同名的 `.ans` 是答案，第一組是範例。評測系統若要求其他檔名，請相應改名。
    3. 上傳 `checker.cpp` 作為檢查程式，類型選擇 testlib。它不依賴任何標頭檔案。
    4. 提交 `solution.cpp`（應當通過）和 `wrong.cpp`（應當不通過）。

    DMOJ：把整個資料夾放進評測機的題目目錄即可，`init.yml` 已把 `checker.cpp` 設為 `bridged` 檢查程式。
    在本機試用檢查程式：`./checker 輸入 選手輸出 標準答案`。
upload-kattis = ## 上傳到 Kattis 或 DOMjudge
    本資料夾採用 legacy 題目包格式。資料夾名稱就是題目的短名稱，只能包含小寫字母和數字。中文題目敘述可以用 `problem2html` 轉成網頁；要生成 PDF，需要支援中文的 LaTeX 環境。
    1. 在 `problem.yaml` 中補上 `author`、`source` 和 `license`。
    2. 安裝 Python 的 `problemtools`，執行 `verifyproblem . -p config data validators submissions`，應當沒有錯誤。
    3. Kattis：把整個資料夾交給你的網站。DOMjudge：在資料夾中執行 `zip -r ../problem.zip .`，再在裁判介面匯入。DOMjudge 顯示 `problem.html`，並從隱藏檔案 `.timelimit` 讀取時間限制（秒）。

## The lesson and its worksheet
lesson-square = { $side } × { $side } 棋盤覆蓋
lesson-square-idea = ({ $hole }) 是特殊方格，不能覆蓋。把棋盤分成四個子棋盤，在會合處放一塊 L 型骨牌，蓋住其餘三個子棋盤各一格。這樣每個子棋盤都有了自己的特殊方格（紅圈），問題就分成了四個邊長減半的同類子問題。
lesson-square-done = 完成：共 ({ $side } × { $side } − 1) / 3 = { $pieces }。每次遞迴呼叫放一塊，所以執行時間與方格數成正比。
lesson-call = 從 ({ $start }) 開始的 { $side } × { $side } 棋盤，特殊方格 ({ $hole }) 在{ $quadrant }子棋盤中。在中心放一塊骨牌，其餘三個子棋盤便各有一個特殊方格。
lesson-last-call = 從 ({ $start }) 開始的 { $side } × { $side } 棋盤，特殊方格是 ({ $hole })，其餘三格恰好是一塊骨牌。
lesson-top-left = 左上
lesson-top-right = 右上
lesson-bottom-left = 左下
lesson-bottom-right = 右下
lesson-whole = { $side } × { $side } 的棋盤
lesson-each = { $squares } 個 { $side } × { $side } 的子棋盤，每個都
lesson-level = { $subject }在中心放一塊骨牌，得到 { $quadrants } 個 { $half } × { $half } 的子棋盤，各有一個特殊方格。
lesson-last-level = { $subject }有一個特殊方格，其餘三格恰好是一塊骨牌。
lesson-hexagon = 邊長為 { $side } 的六邊形棋盤覆蓋
lesson-hexagon-idea = 中心不能覆蓋。把它周圍的環每兩圈合成一條環帶。沿環帶的每條邊，兩塊骨牌互相咬合，每三格重複一次，所以每條環帶都能單獨覆蓋。
lesson-hexagon-done = 完成：共 { $side } × { $side } − { $side } = { $pieces }，無需搜尋。
lesson-ring = 第 1 圈
lesson-rings = 第 { $inner }、{ $outer } 圈
lesson-corner = { $band }：一塊骨牌繞過轉角。
lesson-side = { $band }，第 { $side } 條邊：兩塊骨牌交替出現。
lesson-band = { $band }：{ $cells }，{ $pieces }。{ $how }
lesson-lone-ring = 它是分完環帶後剩下的一圈，恰好是兩塊骨牌。
lesson-first-band = 按半徑除以 3 的餘數，各邊有三種銜接方式。
lesson-later-band = 它相當於半徑為 { $radius } 的環帶，每條邊多兩塊骨牌。
lesson-piece-of = 第 { $number } 塊，共 { $count } 塊。
lesson-level-of = 第 { $number } 層，共 { $count } 層。
lesson-band-of = 第 { $number } 條環帶，共 { $count } 條。
lesson-by-level = 逐層
lesson-by-band = 逐條環帶
player-by-piece = 逐塊
player-board = 棋盤
player-start = 回到開頭
player-back = 上一步
player-play = 播放
player-pause = 暫停
player-forward = 下一步
player-end = 跳到結尾
player-step = 步驟
player-mode = 每一步放什麼
player-speed = 速度
player-slow = 慢
player-normal = 正常
player-fast = 快
player-fastest = 很快
sheet-name = 姓名
sheet-key = { $title }：參考答案
sheet-square-task = 用 L 型骨牌覆蓋除特殊方格（深色）以外的所有方格。把棋盤分成四個子棋盤，在中心放一塊骨牌，再用同樣的方法處理每個子棋盤。方格記作「橫列,直行」。
sheet-hexagon-task = 用彎成 120° 的三格骨牌覆蓋除中心（深色）以外的所有格子。把中心周圍的環每兩圈合成一條環帶，逐條覆蓋。
sheet-other-tilings = 其他合法的覆蓋也算對；下圖是按上述方法得到的方案。
sheet-how-many = 一共需要多少塊骨牌？
sheet-first-piece = 第一塊骨牌蓋住哪三個方格？
sheet-recurrence = 設邊長為 2ᵏ 的棋盤需要 T(k) 塊骨牌。寫出 T(k) 與 T(k − 1) 的遞迴關係式，並求解。
sheet-ring = 第 r 圈有多少個格子？第 r 圈和第 r + 1 圈合起來需要多少塊骨牌？

## The page's answers
answer-tiled = 已覆蓋
answer-best-cover = 最佳覆蓋
answer-best-total = 最佳得分
answer-score = 得分 { $total }。
answer-highest = 得分 { $total }，已證明不能更高。
answer-lowest = 得分 { $total }，已證明不能更低。
answer-upper = 得分 { $total }，尚未證明最高；上界是 { $bound }。
answer-lower = 得分 { $total }，尚未證明最低；下界是 { $bound }。
answer-broken = 違反了規則
answer-marked = 違反規則的方格已標出。
answer-best-so-far = 目前最好的方案
answer-no = 無法覆蓋
answer-stuck = 無法完成
answer-undecided = 未能判定
answer-out-of-time = 已達到時間限制。下面的指令沒有這個限制。
answer-out-of-memory = 已達到記憶體限制。下面的指令可以使用電腦的全部記憶體。
answer-all = 共 { $tiles }，都是 { $name }。
answer-tally = 共 { $tiles }：{ $tally }。
answer-fewest = 剩 { $cells }未覆蓋，已證明不能更少。
answer-bound = 剩 { $cells }未覆蓋，尚未證明最少；下界是 { $bound }。
answer-by-clock = 搜尋是按時間停止的，所以指令、連結或重新整理頁面可能得到另一種方案。要保留這一種，請下載。
answer-placed = 已放 { $pieces }
answer-finished = 完成
answer-all-kept = 已放 { $pieces }，符合所有規則。
answer-to-place = 還要放：{ $names }。
answer-to-cover = 還有 { $cells }要覆蓋。
answer-no-other = 沒有找到其他方案
answer-same = 試了 { $tries } 次，都是這個方案。「計數」可以確定它是否唯一。
answer-every = 精確值，旋轉或翻轉得到的方案分別計數。
answer-rotation = 精確值，旋轉後相同的方案算一種。
answer-symmetry = 精確值，旋轉或翻轉後相同的方案算一種。
answer-completions = 只計保留已放的 { $pieces }、完成其餘部分的方案。
answer-map = 特殊方格可以在哪裡
answer-map-tally = { $cases }中有 { $tiled } 個可以作為特殊方格。
answer-possible = 可以完成
answer-hint = 「提示」會再放一塊。
answer-blank = 空白棋盤
answer-paint = 請畫出一些方格。
answer-right = 正確
answer-wrong = 錯誤
answer-judge-number = 原題的檢查程式稱之為 fault { $number }
answer-bad-input = 無法讀取輸入。它的格式應像這樣：{ $sample }
answer-no-lesson = 教學適用於：有一個特殊方格、邊長為 2、4……128 的正方形（骨牌 L3），以及去掉中心、邊長不超過 100 的六邊形（骨牌 V3）。請選擇「棋盤覆蓋」「鋪地毯」或「六邊形」。
answer-many-frames = 這樣會超過 { $limit } 張。請改為逐層或逐條環帶。
board-optional = 其中 { $count } 個可以留空
board-grid-hex = 六邊形網格
board-grid-triangle = 三角形網格
board-facts = { $first }，{ $second }
board-layer = 第 { $layer } 層
board-colours = 顏色必須相符，顏色由檔案指定。
board-cell-scores = 每個被覆蓋的方格，還會加上檔案指定的分數。
axis-row = 橫列
axis-column = 直行
axis-layer = 層
key-dark = 深色
key-light = 淺色
key-the-rest = 其餘
key-hole = 特殊方格
key-bare = 未覆蓋
key-may-stay-empty = 可以留空
key-no-tiling = 無法覆蓋
key-can-be-tiled = 可以覆蓋

## Proofs, for every language but English, which has the engine's fuller words
proof-area = 要覆蓋 { $cells }。骨牌的格數是 { $sizes }，在允許的數量內，無論怎樣選都湊不出這個數。
proof-pocket = 沒有骨牌能跨過深色區域的邊界，而無論怎樣選骨牌，都湊不出其中的 { $cells }。
proof-misfit = { $name } 必須使用，但哪裡都放不下。
proof-trap = 無論怎樣覆蓋深色方格 ({ $cell })，總有一個淺色方格再也無法覆蓋。
proof-theorem = 已有定理證明它無解（{ $name }）。
proof-search = 窮舉了所有的放法，沒有一種可行。
proof-numbers = 每個方格的權值是寫在上面的數，沒有寫的是 0。
proof-darks = 令深色方格的權值為 { $dark }，其餘為 0。
proof-shades = 令深色方格的權值為 { $dark }，淺色為 { $light }，其餘為 0。
proof-negative = 骨牌無論放在哪裡，蓋住的權值之和都不小於 0；而要覆蓋的方格，權值之和至多是 { $total }。
proof-multiple = 骨牌無論放在哪裡，蓋住的權值之和都是 { $modulus } 的倍數；而要覆蓋的方格，權值之和是 { $total }。
proof-heavier = 要覆蓋的方格，權值之和至多是 { $total }；而骨牌無論怎樣放，蓋住的權值總和都比它大。
proof-remainder = 要覆蓋的方格，權值之和是 { $total }；而骨牌無論怎樣放，蓋住的權值總和除以 { $modulus } 的餘數都與它不同。

## The page's controls. It fills in variables itself, so these have no plural forms.
page-puzzles = 題目
page-chessboard = 棋盤覆蓋
page-carpet = 鋪地毯
page-hexagon = 六邊形
page-examples = 範例
page-recent = 我的作品
page-recent-none = 你畫過或開啟過的題目會儲存在這裡（僅限這個瀏覽器）。
page-forget = 刪除 { $name }
page-forgotten = 已刪除 { $name }。
page-language = 語言
page-lesson = 教學
page-check-output = 檢查輸出
page-share = 分享
page-download = 下載
page-toml = 題目檔案
page-toml-note = 棋盤和規則，以後可以再開啟
page-svg-note = 可列印、可編輯的圖
page-pdf-note = 可列印的一頁
page-png-note = 可貼上的圖
page-dxf-note = 切割線
page-csv-note = 每塊骨牌及其中心
page-cell-size = 方格的實際大小，例如 25mm
page-tool = 工具
page-hole = 特殊方格
page-hole-tip = 點一下方格，把特殊方格移過去。按住 Shift 點一下可再加一個；點一下特殊方格可填上它。
page-hole-touch = 輕觸方格，把特殊方格移過去；輕觸特殊方格可填上它。
page-paint = 畫
page-paint-tip = 拖曳，給棋盤新增方格。
page-erase = 擦除
page-erase-tip = 拖曳，去掉方格。
page-optional = 可留空
page-optional-tip = 拖過可以留空的方格，它們會帶上圓圈。
page-place = 擺放
page-place-tip = 點一下放下骨牌，或拿回一塊。按 R 旋轉。
page-place-touch = 輕觸放下骨牌，或拿回一塊。
page-undo = 復原
page-redo = 重做
page-canvas = 棋盤。方向鍵移動，Enter 使用工具，加號和減號縮放。
page-zoom-out = 縮小
page-zoom-in = 放大
page-fit = 全圖
page-held = 要放的骨牌
page-turn = 旋轉
page-lift = 清空
page-possible = 還能完成嗎？
page-hint = 提示
page-no-fit = 這裡放不下。請旋轉，或換一塊。
page-answer = 答案
page-solve = 求解
page-another = 換一種
page-cover = 最佳覆蓋
page-cover-note = 覆蓋儘可能多的方格
page-map = 特殊方格分佈
page-map-note = 把每個方格都當作特殊方格試一次
page-count = 計數
page-up-to = 計數方式
page-every = 所有方案
page-rotation = 旋轉視為相同
page-symmetry = 對稱視為相同
page-solving = 正在求解…
page-counting = 正在計數…
page-covering = 正在改進覆蓋…
page-mapping = 正在逐格嘗試…
page-cancel = 取消
page-cancelled = 已取消
page-stopped = 計算已停止。
page-undecided = 未能判定
page-failed = 無法執行
page-no-server = 伺服器沒有回應。polytile serve 還在執行嗎？
page-no-memory = 瀏覽器的記憶體不夠。命令列可以使用電腦的全部記憶體。
page-command = 對應的指令
page-copy = 複製
page-command-file = 請先下載 { $name }
page-command-copied = 指令已複製。
page-link-copied = 連結已複製。
page-local-link = 連結已複製。執行著 polytile serve 的電腦都能開啟它。
page-not-copied = 瀏覽器不允許複製。
page-long-link = 這道題太大，放不進連結。請改為下載題目檔案。
page-bad-link = 無法讀取這道題，連結可能不完整。
page-new-link = 這個連結來自更新版本的 polytile，這個版本無法讀取。
page-not-kept = 瀏覽器沒有空間儲存這道題。請下載題目檔案，或在「我的作品」中刪除一些。
page-replaced = 之前的內容已儲存在「我的作品」中。
page-other-grid = 這種形狀使用另一種網格。
page-puzzle = 題目
page-board = 棋盤
page-blank = 空白
page-open = 開啟檔案
page-drop = 把文字圖、CSV 表格、PNG 圖或題目檔案拖到這裡
page-big-file = 網頁最多接受 20 MiB 的檔案。
page-bad-file = 無法讀取 { $name }。
page-grid = 網格
page-square = 正方形
page-hex = 六邊形
page-triangle = 三角形
page-cube = 立方體
page-shape = 形狀
page-invert = 對調方格與空白
page-marks = 表示方格的字元
page-reread = 重新讀取
page-pieces = 骨牌
page-pick = 選擇
page-draw = 自己畫
page-counts = 數量可以是一個數、一個範圍（如 0..2）或 any（不限）。
page-count-of = { $name } 的數量
page-moves-of = { $name } 的放法
page-edit = 編輯 { $name }
page-remove = 移除 { $name }
page-free = 旋轉、翻轉
page-one-sided = 只能旋轉
page-fixed = 只能平移
page-chosen = 指定方向
page-rules = 規則
page-rules-on = 規則（{ $count }）
page-max-meet = 一個頂點最多幾塊
page-max-meet-note = 在正方形網格上，3 表示不許四角相接，即榻榻米規則
page-max-joint = 最長的直縫
page-max-joint-note = 以方格的邊長為單位
page-no-limit = 不限
page-whole-number = { $name }：請填寫不小於 { $least } 的整數，或留空。
page-fault-free = 每條網格線都有骨牌跨過
page-apart-same = 同種骨牌不相鄰
page-apart = 不許相鄰
page-apart-one = 不許相鄰的一種骨牌
page-apart-other = 不許相鄰的另一種骨牌
page-pair = { $one } 與 { $other } 不相鄰
page-unpair = 允許 { $one } 與 { $other } 相鄰
page-wrap = 相連的邊界
page-wrap-none = 無
page-wrap-columns = 左右相連（圓柱面）
page-wrap-rows = 上下相連（圓柱面）
page-wrap-both = 上下、左右都相連（環面）
page-scores = 分數
page-scores-on = 分數（{ $count }）
page-scores-note = 每放一塊骨牌得到的分數。填寫後，可以求最高分或最低分。
page-score-of = { $name } 的分數
page-maximise = 最高分
page-minimise = 最低分
page-improving = 正在改進得分…
page-close = 關閉
page-catalogue = 選擇骨牌
page-sets = 整套，每種一塊
page-singles = 或從中任選
page-use = 使用這 { $count } 種
page-sketch = 畫一塊骨牌
page-sketch-tip = 點一下或拖過它的方格，再點一次可擦掉。
page-pad = 骨牌。方向鍵移動，按 Enter 新增方格。
page-name = 名稱
page-name-taken = 請取一個不重複的名稱。
page-add = 新增骨牌
page-change = 修改骨牌
page-contest = 檢查程式的輸出
page-problem = 題目
page-input = 輸入
page-output = 你的程式的輸出
page-sample = 兩欄都留空，則檢查範例。
page-check = 檢查
page-judged = 畫在棋盤上的輸出
page-format = 其他格式
page-first = 座標的第一個數
page-row = 橫列
page-column = 直行
page-from = 索引從幾開始
page-rows = 橫列的方向
page-down = 從上往下
page-up = 從下往上
page-size = 輸入的第一個數
page-side = 邊長
page-count-line = 先輸出骨牌的塊數
page-hole-label = 特殊方格輸出
page-max-label = 編號最大可到
page-numbering = 編號方式
page-any = 每塊一個編號
page-by-rows = 分治方案，按出現順序
page-by-shape = 每種形態一個編號
page-ignore-prompts = 忽略提示語
page-adopt = 改用以下設定重新檢查：{ $settings }
page-setting = { $name }：{ $value }
page-yes = 是
page-no = 否
page-steps = 逐步教學
page-frames = 投影片
page-worksheet = 學習單

## What the examples are, for every language but English, which has their own titles
example-bedlam = Bedlam 立方體：十二塊五連方塊和一塊四連方塊
example-calendar = 日曆拼圖：八塊拼板，只露出月和日
example-challenge = 五格骨牌殘局，已放好四塊
example-checkerboard = 殘缺棋盤：去掉兩個對角，用多米諾骨牌覆蓋
example-hexiamonds = 用十二種六連三角形拼成菱形
example-inventory = 遊戲背包：把所有物品都裝進去
example-lozenges = 用菱形鋪滿正六邊形
example-pentominoes = 用十二種五格骨牌覆蓋去掉中心的棋盤
example-room = 給有柱子的房間鋪 L 型地磚
example-soma = 索瑪立方體：七塊積木拼成正方體
example-stones = 用三格的小三角形覆蓋大三角形
example-tetrahexes = 用七種四連六邊形拼成環
