draughts-name = 체커
draughts-blurb = 뛰어넘어 잡아요. 영국식, 국제식, 브라질식, 러시아식이 있어요.
draughts-goal = 상대 말을 모두 잡거나 못 움직이게 하세요.
draughts-rules-win = 어두운 칸에서만 둬요. 일반 말이 마지막 줄에서 멈추면 왕관을 쓰고 킹이 돼요. 둘 수 있는 수가 없는 쪽이 져요.
draughts-rules-english = 흑부터 시작해요. 일반 말은 앞으로만 잡아요. 잡는 길이 여러 가지면 골라도 돼요.
draughts-rules-most = 백부터 시작해요. 일반 말도 뒤로 잡을 수 있어요. 잡는 길이 여러 가지면 가장 많이 잡는 길로 가야 해요. 마지막 줄을 지나가기만 한 말은 킹이 되지 않아요.
draughts-rules-russian = 백부터 시작해요. 일반 말도 뒤로 잡을 수 있어요. 잡는 길이 여러 가지면 골라도 돼요. 잡는 도중 마지막 줄에 닿은 말은 킹이 되어 계속 잡아요.
draughts-rules-draws = 같은 배치가 세 번째 나오거나, 오랫동안 킹만 움직이고 아무것도 잡지 않으면 무승부를 선언할 수 있어요.

draughts-how-man = 일반 말은 대각선 앞으로 한 칸 움직여요.
draughts-how-capture = 상대 말을 뛰어넘어서 잡아요. 잡을 수 있으면 꼭 잡아야 하고, 더 잡을 수 없을 때까지 계속해야 해요.
draughts-how-king = 킹은 대각선 앞뒤로 한 칸 움직여요.
draughts-how-flying-king = 킹은 대각선 앞뒤로 몇 칸이든 움직이고, 멀리 있는 말도 잡아요.

draughts-rule = 규칙
draughts-english = 영국식
draughts-international = 국제식
draughts-brazilian = 브라질식
draughts-russian = 러시아식
draughts-english-note = 8×8 판의 기본 체커예요. 일반 말은 앞으로만 잡고, 킹은 한 칸씩 움직여요.
draughts-international-note = 10×10 판. 일반 말도 뒤로 잡고, 킹은 몇 칸이든 가며, 가장 많이 잡아야 해요.
draughts-brazilian-note = 8×8 판. 일반 말도 뒤로 잡고, 킹은 몇 칸이든 가며, 가장 많이 잡아야 해요.
draughts-russian-note = 8×8 판. 일반 말도 뒤로 잡고, 킹은 몇 칸이든 가며, 잡는 길은 골라도 돼요.
draughts-bad-rule = “{ $text }”: 없는 규칙이에요. english, international, brazilian, russian 중에서 고르세요.

draughts-cell-white = { $cell }, 백 일반 말
draughts-cell-white-king = { $cell }, 백 킹
draughts-cell-black = { $cell }, 흑 일반 말
draughts-cell-black-king = { $cell }, 흑 킹
draughts-count = 말 { $count }개.

draughts-you-white = 내 말은 백이에요.
draughts-you-black = 내 말은 흑이에요.
draughts-prompt-start = 내 말을 고르세요.
draughts-prompt-target = 어디로 갈까요?
draughts-prompt-go-on = 다음에 뛰어갈 칸을 고르세요.
draughts-prompt-capture = { $cells }에 있는 말로 꼭 잡아야 해요.
draughts-white-moved = 백: { $from }에서 { $to }까지 이동.
draughts-black-moved = 흑: { $from }에서 { $to }까지 이동.
draughts-white-took = 백이 { $from }에서 { $to }까지 뛰어 말 { $count }개를 잡았어요.
draughts-black-took = 흑이 { $from }에서 { $to }까지 뛰어 말 { $count }개를 잡았어요.
draughts-crowned = 킹이 됐어요.
draughts-all-taken = 마지막 말이 잡혔어요.
draughts-blocked = 움직일 수 있는 말이 없어요.

draughts-must-capture = 잡을 수 있을 때는 꼭 잡아야 해요. { $cells }에 있는 말로 잡을 수 있어요.
draughts-take-most =
    { $size ->
        [two] 가장 많이 잡는 길로 두 개를 잡아야 해요.
        [three] 가장 많이 잡는 길로 세 개를 잡아야 해요.
        [four] 가장 많이 잡는 길로 네 개를 잡아야 해요.
        [five] 가장 많이 잡는 길로 다섯 개를 잡아야 해요.
       *[other] 가장 많이 잡는 길로 { $count }개를 잡아야 해요.
    }
draughts-go-on = 더 잡을 수 없을 때까지 계속 잡아야 해요.
draughts-land-to-go-on = 이어서 잡을 수 있는 칸이 있으면 킹은 그 칸에 내려야 해요.
draughts-ambiguous = 그 칸까지 잡으며 가는 길이 둘 이상이에요. 거쳐 가는 칸을 모두 알려 주세요.
draughts-stuck = 그 말은 움직일 수 없어요.
draughts-taken = 그 칸에는 이미 말이 있어요.
draughts-two-squares = 수는 c3-d4처럼 두 칸 이상으로 써요.
draughts-not-a-move = “{ $text }”: 올바른 수가 아니에요. c3-d4, c3xe5, 11-15처럼 칸을 쓰세요.

draughts-position-light = { $to }의 말이 밝은 칸에 있어요.
draughts-position-uncrowned = { $to }의 일반 말은 마지막 줄에 있으니 킹이어야 해요.
draughts-bad-fen = “{ $text }”: 배치에 쓸 수 없어요. W:W21,22,K23:B1,2처럼 쓰세요.
draughts-import-help = 체커는 PDN도 돼요.
draughts-as-pdn = PDN으로 다운로드
draughts-white-man = 백 일반 말
draughts-black-man = 흑 일반 말
draughts-white-king = 백 킹
draughts-black-king = 흑 킹
