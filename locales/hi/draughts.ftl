draughts-name = चेकर्स
draughts-blurb = लाँघें और काटें: इंग्लिश, इंटरनेशनल, ब्राज़ीली या रूसी चेकर्स।
draughts-goal = विरोधी की सारी गोटियाँ काटें या उनका रास्ता रोक दें।
draughts-rules-win = खेल गहरे रंग के खानों पर होता है। जिस सादी गोटी की चाल आखिरी पंक्ति में खत्म हो, वह ताज पहनकर राजा बन जाती है। जिसके पास कोई चाल न बचे, उसकी हार होती है।
draughts-rules-english = पहली चाल काले की होती है। सादी गोटियाँ सिर्फ़ आगे की ओर काटती हैं। काटने के कई रास्ते हों, तो कोई भी चुन लें।
draughts-rules-most = पहली चाल सफ़ेद की होती है। सादी गोटियाँ पीछे की ओर भी काटती हैं। काटने के कई रास्ते हों, तो सबसे ज़्यादा गोटियाँ काटना ज़रूरी है। आखिरी पंक्ति से सिर्फ़ गुज़रने वाली गोटी राजा नहीं बनती।
draughts-rules-russian = पहली चाल सफ़ेद की होती है। सादी गोटियाँ पीछे की ओर भी काटती हैं। काटने के कई रास्ते हों, तो कोई भी चुन लें। काटते हुए आखिरी पंक्ति में पहुँची गोटी राजा बनकर आगे काटती है।
draughts-rules-draws = एक ही स्थिति तीसरी बार आए, या बहुत देर से सिर्फ़ राजा चल रहे हों और कोई गोटी न कटी हो, तो ड्रॉ का दावा किया जा सकता है।

draughts-how-man = सादी गोटी एक खाना आगे तिरछी चलती है।
draughts-how-capture = गोटी को लाँघकर काटें। मौका हो तो काटना ज़रूरी है, और जब तक हो सके, काटते जाना भी।
draughts-how-king = राजा आगे या पीछे, एक खाना तिरछा चलता है।
draughts-how-flying-king = राजा आगे या पीछे, तिरछी लाइन में कितनी भी दूर चलता और काटता है।

draughts-rule = नियम
draughts-english = इंग्लिश
draughts-international = इंटरनेशनल
draughts-brazilian = ब्राज़ीली
draughts-russian = रूसी
draughts-english-note = 8×8 पर आम चेकर्स। सादी गोटियाँ सिर्फ़ आगे काटती हैं और राजा एक खाना चलता है।
draughts-international-note = 10×10 पर। सादी गोटियाँ पीछे भी काटती हैं, राजा दूर तक चलता है और सबसे ज़्यादा गोटियाँ काटनी होती हैं।
draughts-brazilian-note = 8×8 पर। सादी गोटियाँ पीछे भी काटती हैं, राजा दूर तक चलता है और सबसे ज़्यादा गोटियाँ काटनी होती हैं।
draughts-russian-note = 8×8 पर। सादी गोटियाँ पीछे भी काटती हैं, राजा दूर तक चलता है और काटने का कोई भी रास्ता चुन सकते हैं।
draughts-bad-rule = “{ $text }” कोई नियम नहीं है। नियम ये हैं: english, international, brazilian और russian।

draughts-cell-white = { $cell }, सफ़ेद गोटी
draughts-cell-white-king = { $cell }, सफ़ेद राजा
draughts-cell-black = { $cell }, काली गोटी
draughts-cell-black-king = { $cell }, काला राजा
draughts-count =
    { PLURAL($count) ->
        [one] { $count } गोटी।
       *[other] { $count } गोटियाँ।
    }

draughts-you-white = आपकी गोटियाँ सफ़ेद हैं।
draughts-you-black = आपकी गोटियाँ काली हैं।
draughts-prompt-start = अपनी कोई गोटी चुनें।
draughts-prompt-target = कहाँ चलना है?
draughts-prompt-go-on = चुनें कि अगली छलाँग कहाँ लगे।
draughts-prompt-capture = { $cells } से काटना ज़रूरी है।
draughts-white-moved = सफ़ेद गोटी { $from } से { $to } पर गई।
draughts-black-moved = काली गोटी { $from } से { $to } पर गई।
draughts-white-took =
    { PLURAL($count) ->
        [one] सफ़ेद ने { $from } से { $to } पर कूदकर { $count } गोटी काटी।
       *[other] सफ़ेद ने { $from } से { $to } पर कूदकर { $count } गोटियाँ काटीं।
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] काले ने { $from } से { $to } पर कूदकर { $count } गोटी काटी।
       *[other] काले ने { $from } से { $to } पर कूदकर { $count } गोटियाँ काटीं।
    }
draughts-crowned = गोटी राजा बन गई।
draughts-all-taken = आखिरी गोटी भी कट गई।
draughts-blocked = कोई गोटी नहीं चल सकती।

draughts-must-capture = मौका हो तो काटना ज़रूरी है, और अभी { $cells } से मौका है।
draughts-take-most =
    { $size ->
        [two] सबसे ज़्यादा गोटियाँ काटना ज़रूरी है: दो।
        [three] सबसे ज़्यादा गोटियाँ काटना ज़रूरी है: तीन।
        [four] सबसे ज़्यादा गोटियाँ काटना ज़रूरी है: चार।
        [five] सबसे ज़्यादा गोटियाँ काटना ज़रूरी है: पाँच।
       *[other] सबसे ज़्यादा गोटियाँ काटना ज़रूरी है: { $count }।
    }
draughts-go-on = जब तक हो सके, काटते जाना ज़रूरी है।
draughts-land-to-go-on = अगर कोई ऐसा खाना है जहाँ से राजा फिर काट सके, तो उसे वहीं उतरना होगा।
draughts-ambiguous = काटने के एक से ज़्यादा रास्ते वहाँ खत्म होते हैं। हर वह खाना बताएँ जहाँ गोटी उतरती है।
draughts-stuck = वह गोटी नहीं चल सकती।
draughts-taken = वह खाना खाली नहीं है।
draughts-two-squares = चाल में दो या ज़्यादा खाने होते हैं, जैसे c3-d4।
draughts-not-a-move = “{ $text }” कोई चाल नहीं है। चाल के खाने लिखें, जैसे c3-d4, c3xe5 या 11-15।

draughts-position-light = { $to } की गोटी हल्के रंग के खाने पर है।
draughts-position-uncrowned = { $to } की सादी गोटी अपनी आखिरी पंक्ति में है, इसलिए उसे राजा होना चाहिए।
draughts-bad-fen = स्थिति में “{ $text }” नहीं आ सकता। इस तरह लिखें: W:W21,22,K23:B1,2।
draughts-import-help = चेकर्स के लिए PDN भी चलेगा।
draughts-as-pdn = PDN में डाउनलोड करें
draughts-white-man = सफ़ेद गोटी
draughts-black-man = काली गोटी
draughts-white-king = सफ़ेद राजा
draughts-black-king = काला राजा
