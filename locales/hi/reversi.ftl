reversi-name = रिवर्सी
reversi-blurb = दूसरे रंग की गोटियाँ घेरें और उन्हें पलटकर अपनी बना लें।
reversi-rules-move = पहली चाल काले की होती है। गोटी ऐसे रखें कि उसके और आपकी किसी दूसरी गोटी के बीच दूसरे रंग की गोटियों की सीधी लाइन घिर जाए। घिरी हुई हर लाइन पलटकर आपके रंग की हो जाती है। जहाँ चल सकते हैं, वहाँ बिंदु दिखते हैं।
reversi-rules-skip = कुछ भी घेर न सकें, तो आपकी बारी छूट जाती है। घेर सकें, तो चलना ज़रूरी है।
reversi-rules-win = जब दोनों के पास कोई चाल न बचे, तो जिसकी गोटियाँ ज़्यादा हों, जीत उसी की है। कोने की गोटी कभी नहीं पलटती।
reversi-goal = विरोधी से ज़्यादा गोटियों के साथ बाज़ी खत्म करें।

reversi-cell-black = { $cell }, काली गोटी
reversi-cell-white = { $cell }, सफ़ेद गोटी
reversi-cell-playable = { $cell }, यहाँ चल सकते हैं
reversi-count =
    { PLURAL($count) ->
        [one] { $count } गोटी।
       *[other] { $count } गोटियाँ।
    }

reversi-you-black = आपकी गोटियाँ काली हैं।
reversi-you-white = आपकी गोटियाँ सफ़ेद हैं।
reversi-prompt-start = हल्के बिंदु वाला कोई खाना चुनें।
reversi-black-placed =
    { PLURAL($count) ->
        [one] काले ने { $to } पर चलकर { $count } गोटी पलटी।
       *[other] काले ने { $to } पर चलकर { $count } गोटियाँ पलटीं।
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] सफ़ेद ने { $to } पर चलकर { $count } गोटी पलटी।
       *[other] सफ़ेद ने { $to } पर चलकर { $count } गोटियाँ पलटीं।
    }
reversi-is-skipped = { $name } के पास कोई चाल नहीं है, इसलिए बारी छूट गई।
reversi-was-skipped = यह एक और चाल इसलिए मिली कि { $name } के पास कोई चाल नहीं थी।
reversi-full = बोर्ड भर गया है। गोटियाँ: काले की { $black }, सफ़ेद की { $white }।
reversi-stuck = दोनों के पास कोई चाल नहीं है। गोटियाँ: काले की { $black }, सफ़ेद की { $white }।
reversi-taken = { $to } खाली नहीं है।
reversi-turns-nothing = { $to } पर चलने से कोई गोटी नहीं पलटेगी।
reversi-one-cell = इस खेल की चाल में एक खाना होता है, जैसे f5।
reversi-not-a-cell = “{ $text }” कोई खाना नहीं है। a1 से h8 तक का कोई खाना लिखें।
reversi-no-pass = जब तक आपके पास चाल है, बारी नहीं छोड़ी जा सकती।
reversi-import-help = रिवर्सी के लिए f5d6c3 जैसी चालों की सूची भी चलेगी।
