draws-claim = 무승부 선언
draws-claimed = 무승부가 선언됐어요.
draws-offered = { $reason } 무승부를 선언할 수 있어요.
draws-repeated = 같은 배치가 { $count }번 나왔어요.
draws-quiet =
    { $piece ->
        [pawn] 양쪽 모두 { $count }수 동안 기물을 잡지도, 폰을 움직이지도 않았어요.
       *[man] 양쪽 모두 { $count }수 동안 킹만 움직이고 아무것도 잡지 않았어요.
    }
draws-not-due =
    { $piece ->
        [pawn] 무승부는 같은 배치가 세 번째 나왔거나, 양쪽 모두 { $count }수 동안 기물을 잡지도 폰을 움직이지도 않았을 때만 선언할 수 있어요.
       *[man] 무승부는 같은 배치가 세 번째 나왔거나, 양쪽 모두 { $count }수 동안 킹만 움직이고 아무것도 잡지 않았을 때만 선언할 수 있어요.
    }

portable-unfinished = 기보에 닫히지 않은 괄호가 있어요.
portable-variant = “{ $text }”: 여기서는 둘 수 없는 변형 규칙이에요.
portable-no-such-game = 게임 번호는 1부터 { $count }까지여야 해요.
