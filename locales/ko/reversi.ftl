reversi-name = 리버시
reversi-blurb = 상대 돌을 사이에 끼워 내 색으로 뒤집어요.
reversi-rules-move = 흑부터 시작해요. 새로 놓는 돌과 다른 내 돌 사이에 상대 돌이 한 줄로 끼이도록 놓으세요. 사이에 낀 돌은 모두 내 색으로 뒤집혀요. 둘 수 있는 곳은 점으로 표시돼요.
reversi-rules-skip = 뒤집을 돌이 없으면 차례가 넘어가요. 뒤집을 수 있으면 꼭 둬야 해요.
reversi-rules-win = 양쪽 모두 둘 곳이 없으면 돌이 많은 쪽이 이겨요. 네 귀퉁이에 놓인 돌은 절대 뒤집히지 않아요.
reversi-goal = 상대보다 돌을 많이 차지하세요.

reversi-cell-black = { $cell }, 흑돌
reversi-cell-white = { $cell }, 백돌
reversi-cell-playable = { $cell }, 둘 수 있음
reversi-count = 돌 { $count }개.

reversi-you-black = 내 돌은 흑이에요.
reversi-you-white = 내 돌은 백이에요.
reversi-prompt-start = 밝은 점이 있는 칸을 고르세요.
reversi-black-placed = 흑이 { $to }에 둬서 { $count }개를 뒤집었어요.
reversi-white-placed = 백이 { $to }에 둬서 { $count }개를 뒤집었어요.
reversi-is-skipped = { $name } 쪽은 둘 곳이 없어 차례가 넘어가요.
reversi-was-skipped = { $name } 쪽이 둘 곳이 없어 한 번 더 뒀어요.
reversi-full = 판이 가득 찼어요. 흑 { $black }개, 백 { $white }개예요.
reversi-stuck = 양쪽 모두 둘 곳이 없어요. 흑 { $black }개, 백 { $white }개예요.
reversi-taken = { $to }에는 이미 돌이 있어요.
reversi-turns-nothing = { $to }에 두면 뒤집히는 돌이 없어요.
reversi-one-cell = 이 게임의 수는 f5처럼 한 칸으로 써요.
reversi-not-a-cell = “{ $text }”: 없는 칸이에요. a1부터 h8까지 중에서 쓰세요.
reversi-no-pass = 둘 곳이 있을 때는 패스할 수 없어요.
reversi-import-help = 리버시는 f5d6c3 같은 수순 목록도 돼요.
