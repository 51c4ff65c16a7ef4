tic-name = 틱택토
tic-blurb = X와 O의 대결. 세 개 잇기부터 큰 판의 다섯 개 잇기까지.
tic-rules-move = X부터 시작해 번갈아 빈칸에 표시해요. 가로, 세로, 대각선으로 정해진 개수를 먼저 이으면 이겨요. 아무도 잇지 못한 채 판이 차면 무승부예요.
tic-rules-sizes = 기본 게임에서는 세 개를 이으면 돼요. 판은 19×19까지, 이을 개수는 여섯 개까지 고를 수 있어요.
tic-goal = 먼저 { $count }개를 한 줄로 이으세요.
tic-variant = { $size }, { $count }개 잇기

tic-preset-classic = 기본 3×3
tic-preset-four = 7×7, 4개 잇기
tic-preset-five = 15×15, 5개 잇기
tic-preset-other = 다른 크기
tic-width = 가로
tic-height = 세로
tic-line = 이을 개수
tic-bad-width = 가로는 { $least }부터 { $most }까지의 정수여야 해요.
tic-bad-height = 세로는 { $least }부터 { $most }까지의 정수여야 해요.
tic-bad-line-length = 이을 개수는 { $least }부터 { $most }까지의 정수여야 해요.
tic-line-too-long = { $size } 판에서는 { $count }개를 이을 수 없어요. 개수를 줄이거나 더 큰 판을 고르세요.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = 빈칸을 고르세요.
tic-x-marked = X가 { $to }에 뒀어요.
tic-o-marked = O가 { $to }에 뒀어요.
tic-you-x = 내가 X예요.
tic-you-o = 내가 O예요.
tic-won = { $count }개를 이었어요.
tic-full = 판이 가득 찼어요.
tic-taken = 둘 수 없는 수예요. 이미 표시된 칸이에요.
tic-one-cell = 이 게임의 수는 b2처럼 한 칸으로 써요.
