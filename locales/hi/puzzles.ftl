puzzles-title = पहेलियाँ
puzzles-today = आज की पहेलियाँ
puzzles-all = सभी पहेलियाँ
puzzles-solve = हल करें
puzzles-done = हल हुई
puzzles-daily = पाँच खेलों में, रोज़ एक नई
puzzles-streak-help = सिलसिला बनाए रखने के लिए रोज़ इनमें से कोई एक हल करें।
puzzles-progress = { $total } में से { $number } हल
puzzles-length =
    { PLURAL($count) ->
        [one] { $count } चाल में जीतें
       *[other] { $count } चालों में जीतें
    }
puzzles-none = उस खेल या नियम की कोई पहेली नहीं है।
puzzles-bad-length = पहेली { $least } से { $most } चालों में जीती जाती है।
puzzle-number = पहेली { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] { $count } चाल में जीतें।
       *[other] { $count } चालों में जीतें।
    }
puzzle-your-move = आपकी बारी है।
puzzle-right = सही चाल।
puzzle-wrong = यह सही चाल नहीं है।
puzzle-solved = हल हो गई!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] आपकी { $count } चाल बची है।
       *[other] आपकी { $count } चालें बची हैं।
    }
puzzle-lost = इस चाल से हार होती है।
puzzle-refuted = इस जवाबी चाल के बाद तय चालों में जीत नहीं हो सकती।
puzzle-not-won = इसी चाल से बाज़ी जीतनी थी, पर जीत नहीं हुई।
puzzle-clue = { $cells } पर ध्यान दें। अगला संकेत चाल दिखा देगा।
puzzle-skip = छोड़ें
puzzle-next = अगली पहेली
puzzle-restart = फिर शुरू करें

puzzles-set = दस पहेलियाँ दें
puzzles-set-help = हर सदस्य को ये रूम के पेज पर मिलेंगी। आपको दिखेगा कि किसने कौन-सी हल की, और कितनी कोशिशों में।
puzzles-set-replaces = नया सेट देने पर चल रहा सेट खत्म हो जाएगा।
puzzles-difficulty = कठिनाई
puzzles-results = किसने कौन-सी हल की
puzzles-end = यह सेट खत्म करें
puzzles-ended = यह सेट खत्म हो चुका है।
puzzles-sets = सभी सेट
puzzles-no-such-set = इस रूम में पहेलियों का सेट नंबर { $number } नहीं है।
puzzles-member = सदस्य
puzzles-key = ✓2 यानी दूसरी कोशिश में हल हुई। ✗3 यानी अब तक तीन गलत कोशिशें। * यानी संकेत लिया गया।
puzzle-untried = अभी कोशिश नहीं की।
puzzle-solved-in =
    { PLURAL($count) ->
        [one] { $count } कोशिश में हल हुई।
       *[other] { $count } कोशिशों में हल हुई।
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] { $count } कोशिश के बाद हल नहीं हुई।
       *[other] { $count } कोशिशों के बाद हल नहीं हुई।
    }
puzzle-had-hint = संकेत लिया गया।
