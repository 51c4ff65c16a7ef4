three-name = 움직이는 삼목
three-blurb = 말 세 개를 움직여 상대보다 먼저 한 줄로 세워요.
three-rules-move = 파랑부터 시작해요. 내 차례에 말 세 개 중 하나를 가로, 세로, 대각선으로 이웃한 빈칸으로 옮기세요.
three-rules-win = 내 말 세 개가 가로, 세로, 대각선으로 한 줄이 되면 이겨요. 내 쪽 첫 줄도 인정돼요. 같은 배치가 세 번 나오면 무승부예요.
three-goal = 내 말 세 개를 한 줄로 세우세요.

three-cell-blue = { $cell }, 파란 말
three-cell-red = { $cell }, 빨간 말

three-prompt-start = 내 말을 고른 뒤 이웃한 칸을 고르세요.
three-prompt-target = 말을 옮길 칸을 고르세요.
three-blue-moved = 파랑: { $from }에서 { $to }까지 이동.
three-red-moved = 빨강: { $from }에서 { $to }까지 이동.
three-repeated = 같은 배치가 세 번 나왔어요.
three-won = 세 개가 한 줄이 됐어요.
three-you-blue = 내 말은 파란색이에요.
three-you-red = 내 말은 빨간색이에요.
three-illegal = 둘 수 없는 수예요. 말은 이웃한 빈칸으로만 갈 수 있어요.
