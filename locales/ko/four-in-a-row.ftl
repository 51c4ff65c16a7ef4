four-name = 사목
four-blurb = 돌을 떨어뜨려 먼저 네 개를 한 줄로 이어요.
four-rules-move = 빨강부터 시작해 번갈아 세로줄에 돌을 떨어뜨려요. 돌은 가장 아래 빈칸까지 내려가요. 키보드로는 판을 선택한 채 세로줄의 알파벳이나 숫자를 누르면 돼요.
four-rules-win = 내 돌 네 개를 가로, 세로, 대각선으로 이으면 이겨요. 아무도 잇지 못한 채 판이 차면 무승부예요.
four-goal = 내 돌 네 개를 한 줄로 이으세요.

four-cell-red = { $cell }, 빨간 돌
four-cell-yellow = { $cell }, 노란 돌

four-you-red = 내 돌은 고리가 그려진 빨간 돌이에요.
four-you-yellow = 내 돌은 별이 그려진 노란 돌이에요.
four-prompt-start = 세로줄을 고르세요.
four-red-dropped = 빨강이 { $to }에 뒀어요.
four-yellow-dropped = 노랑이 { $to }에 뒀어요.
four-won = 네 개를 이었어요.
four-full = 판이 가득 찼어요.
four-full-column = 그 세로줄은 가득 찼어요. 다른 줄을 고르세요.
four-taken = { $from }에는 이미 돌이 있어요. 그 줄의 다음 돌은 { $to }에 놓여요.
four-floating = 돌은 { $from }에 떠 있을 수 없어요. { $to }까지 떨어져요.
four-one-column = 이 게임의 수는 d나 4처럼 세로줄 하나로 써요.
four-not-a-column = “{ $text }”: 없는 세로줄이에요. a~g의 알파벳이나 1~7의 숫자를 쓰세요.
four-position-floating = { $to }의 돌이 떠 있어요. 그 아래 칸이 비어 있어요.
four-import-help = 사목은 4453처럼 세로줄 번호만 써도 돼요.
