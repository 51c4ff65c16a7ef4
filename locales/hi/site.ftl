# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = हिन्दी
site-tagline = क्लासिक बोर्ड गेम
site-description = अकेले खेलें, कंप्यूटर से खेलें या लिंक भेजकर दोस्तों के साथ। न खाता, न विज्ञापन, न ऐप।
site-games = खेल
site-skip = सीधे सामग्री पर जाएँ
language-label = भाषा
language-current = भाषा: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = ब्राउज़र के अनुसार

home-tables = आपकी बाज़ियाँ
home-waiting =
    { PLURAL($count) ->
        [one] { $count } बाज़ी में आपकी चाल का इंतज़ार है
       *[other] { $count } बाज़ियों में आपकी चाल का इंतज़ार है
    }
home-your-move = आपकी बारी
home-answer = जवाब दें
home-in-play = जारी
home-finished = समाप्त
home-won = जीत
home-lost = हार
home-drawn = ड्रॉ
home-damaged = खराब टेबल
home-against = { $names } के खिलाफ़
home-against-computer = कंप्यूटर के खिलाफ़ ({ $level })
home-among = { $names }
home-newer = नई बाज़ियाँ
home-moves =
    { PLURAL($count) ->
        [one] { $count } चाल
       *[other] { $count } चालें
    }
home-points = { $count } अंक
home-more = पुरानी बाज़ियाँ
home-all-waiting = सभी दिखाएँ
home-invited = आपके न्योते पर दोस्त के आने का इंतज़ार है।
home-today = आज की चुनौतियाँ
tables-all = सभी
tables-none = यहाँ अभी कोई बाज़ी नहीं है। पहली चाल होने पर या किसी दोस्त के शामिल होने पर बाज़ी यहाँ दिखती है।
home-find = मेरे पास कोड है
home-find-label = टेबल या रूम का कोड
home-find-go = खोलें
forget-title = मेरी बाज़ियाँ और नाम मिटाएँ
forget-warning = इसमें वह सब शामिल है जो आपने इस ब्राउज़र में किया है। आपकी बाज़ियाँ, आपके टॉप स्कोर और वे रूम जिनके आप मेज़बान हैं, हमेशा के लिए मिट जाएँगे। जहाँ आपने दूसरों के साथ खेला है, वहाँ आपकी सीट छूट जाएगी और आपका नाम मिट जाएगा।
forget-confirm = सब कुछ मिटाएँ
forget-done = इस ब्राउज़र से जुड़ा सब कुछ मिटा दिया गया है।
forget-all-devices = आपके दूसरे डिवाइस भी आपसे जुड़े हैं, इसलिए यह उन पर भी लागू होगा और वे साइन आउट हो जाएँगे।
forget-done-but-own = आपका सब कुछ मिटा दिया गया है। आपका लिंक इस्तेमाल करने से पहले इस ब्राउज़र में जो बाज़ियाँ थीं, वे लौट आई हैं।
forget-signed-out = आपने एक रूम में साइन इन किया हुआ था। अब आप साइन आउट हैं, और आपका नाम और बाज़ियाँ वहीं रहेंगी।
forget-done-but-lent = इस ब्राउज़र में जो कुछ बनाया गया था, वह मिटा दिया गया है। जो बाज़ियाँ और रूम आपने यहाँ निजी लिंक से खोले थे, वे आपके वहाँ वाले नाम समेत बने रहेंगे, क्योंकि वे उस ब्राउज़र के हैं जिससे लिंक आया था। किसी के साथ चल रही आपकी बाज़ी भी बनी रहेगी। इन्हें उसी ब्राउज़र से मिटाया जा सकता है।

player-default = खिलाड़ी { $number }
player-computer = कंप्यूटर
player-computer-numbered = कंप्यूटर { $number }
player-told-apart = खिलाड़ी { $number } ({ $name })
role-you = आप
role-open = खाली सीट
role-stand-in = कंप्यूटर खेल रहा है
role-reopened = सीट फिर खोली गई
role-helped = कुछ चालें कंप्यूटर ने चलीं
presence-here = मौजूद
presence-away = मौजूद नहीं
seats-label = खिलाड़ी
seats-to-move = चलने की बारी
seats-wins = { $count } जीत
seats-draws = { $count } ड्रॉ
seats-place = स्थान { $number }

board-label = बोर्ड
board-skip = बोर्ड छोड़कर आगे जाएँ
board-columns = कॉलम
board-turn = बोर्ड घुमाएँ
board-keys = बोर्ड पर तीर वाली कुंजियों से चलें और चुनने के लिए Enter दबाएँ।
column-open = { $cell } पर डालें
column-full = { $cell }, कॉलम भरा है
cell-empty = { $cell }, खाली
cell-selected = { $cell }, चुना हुआ
cell-reachable = { $cell }, यहाँ चल सकते हैं
cell-hinted = { $cell }, सुझाया गया
clock-left = बचा समय
clock-low = दस सेकंड से कम बचे हैं।
clock-none = बिना घड़ी
clock-custom = दूसरी समय-सीमा
clock-other = अन्य
clock-help = घड़ी: मिनट + हर चाल पर जुड़ने वाले सेकंड
clock-of = घड़ी { $clock }
clock-days-help = या आराम से खेलें: हर चाल के लिए दिन
clock-days = { $count } दिन
clock-days-a-move = हर चाल के लिए { $count } दिन
clock-left-days = { $days } दिन
clock-left-days-hours = { $days } दिन { $hours } घं॰
clock-left-hours = { $hours } घं॰

status-your-move = { $name }: आपकी बारी है।
status-their-move = { $name } की चाल का इंतज़ार है।
status-thinking = { $name } की चाल आ रही है…
status-open-seat = दोस्त के जुड़ने का इंतज़ार है।
status-watching = आप दर्शक हैं।
status-selected = { $cell } चुना गया है।
status-targets = यहाँ चल सकते हैं: { $cells }।
status-no-targets = इसकी कोई चाल नहीं है।
status-gauge = { $label }: { $count }।
status-wins = { $name } की जीत!
status-draw = बाज़ी ड्रॉ रही।
status-resigned = { $name } ने हार मान ली।
status-out-of-time = समय खत्म।
status-flagged-draw = { $name } का समय खत्म हो गया, पर दूसरे पक्ष के पास जीतने लायक मोहरे नहीं बचे।
status-flagged = { $name } का समय खत्म हो गया।
status-timed-out = { $name } का समय खत्म हो गया, अब आगे कंप्यूटर खेलेगा।
status-recorded = रिकॉर्ड में यही नतीजा लिखा है।
status-decided = इस बाज़ी का फ़ैसला मेज़बान ने किया।
status-first-move = समय खत्म होने से पहले अपनी पहली चाल चलें।
status-agreed = खिलाड़ियों में ड्रॉ पर सहमति हो गई।
status-absent = { $name } ने समय पर पहली चाल नहीं चली।
status-stopped = बाज़ी रद्द कर दी गई।
status-final-score = अंतिम स्कोर { $count } रहा।
status-play-on = बाकी खिलाड़ी अगले स्थानों के लिए खेल जारी रख सकते हैं।
status-paused = खेल रुका हुआ है।
status-start = शुरू करने के लिए बोर्ड पर टैप करें।
status-again = एक और बाज़ी के लिए “{ action-again }” दबाएँ।
status-next = नई बाज़ी शुरू हो गई है। वहाँ जाने के लिए “{ action-next }” दबाएँ।
status-next-early = नई बाज़ी शुरू हो गई है। वहाँ जाने के लिए “{ action-next }” दबाएँ।
status-joined = { $name } अब खेल में शामिल हैं।
status-reopened = { $name } की सीट फिर से खाली है।
status-handed-over = अब { $name } की जगह कंप्यूटर खेल रहा है।
status-returned = { $name } की वापसी हो गई है।
status-undone = बाज़ी पिछली स्थिति पर लौट आई है।
status-declined = { $name } ने मना कर दिया।
status-withdrawn = { $name } ने अनुरोध वापस ले लिया।
status-draw-lapsed = उस चाल से आपका ड्रॉ का प्रस्ताव रद्द हो गया।
status-request-lapsed = उस चाल से आपका अनुरोध रद्द हो गया।
status-unseated = आपको इस टेबल से हटा दिया गया है।
status-slow = सर्वर देर से जवाब दे रहा है। आपकी चाल भेजी जा रही है…
status-offline = कनेक्शन नहीं है। फिर से कोशिश जारी है…
status-offline-clocks = अगर सर्वर बंद है, तो यह समय घड़ियों में वापस जुड़ जाएगा।
status-stop-refresh = पेज रीफ़्रेश करना बंद करें
status-refresh = पेज रीफ़्रेश करें
status-still = यह पेज रीफ़्रेश नहीं हो रहा, इसलिए आपको नहीं दिखेगा कि दूसरे क्या कर रहे हैं।
status-follow = अपने आप रीफ़्रेश होने दें
title-your-move = आपकी बारी · { $game }
title-invited = आइए, { $game } खेलें
title-invited-by = { $name } ने आपको { $game } खेलने के लिए बुलाया है

card-you-won = आपकी जीत हुई!
card-own-place = आपको स्थान { $number } मिला।
card-stand-in-won = आपकी बाज़ी कंप्यूटर ने पूरी की, इसलिए जीत उसी की है।
card-next-begun = अगली बाज़ी शुरू हो गई है।
card-par = इस बोर्ड पर कंप्यूटर का स्कोर { $count } है।
card-stars = तीन में से { $count } स्टार

ask-undo =
    { PLURAL($count) ->
        [one] { $name } ने { $count } चाल वापस लेने का अनुरोध किया है।
       *[other] { $name } ने { $count } चालें वापस लेने का अनुरोध किया है।
    }
ask-play-on = { $name } ने खेल जारी रखने का अनुरोध किया है।
ask-draw = { $name } ने ड्रॉ का प्रस्ताव रखा है।
ask-next = { $name } ने नई बाज़ी का सुझाव दिया है: { $game }
ask-waiting = इनका जवाब बाकी है: { $names }

say-title = कुछ कहें
say-good-game = मज़ा आया
say-your-turn = आपकी बारी
say-well-played = बढ़िया खेला
say-oops = उफ़
say-said = { $name } ने कहा: { $phrase }
say-too-often = कुछ और कहने से पहले कृपया कुछ सेकंड रुकें।

hint-move = { $move } चलकर देखें।
hint-unranks = संकेत लेने पर यह बाज़ी टॉप स्कोर में नहीं गिनी जाएगी।
hint-anyway = फिर भी संकेत दें
hint-win =
    { PLURAL($count) ->
        [one] सटीक खेलने पर { $count } चाल में आपकी जीत होगी।
       *[other] सटीक खेलने पर { $count } चालों में आपकी जीत होगी।
    }
hint-win-by =
    { PLURAL($count) ->
        [one] सटीक खेलने पर { $count } गोटी से आपकी जीत होगी।
       *[other] सटीक खेलने पर { $count } गोटियों से आपकी जीत होगी।
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] विरोधी के सटीक खेलने पर { $count } गोटी से आपकी हार होगी।
       *[other] विरोधी के सटीक खेलने पर { $count } गोटियों से आपकी हार होगी।
    }
hint-draw = दोनों ओर से सटीक खेल हो, तो बाज़ी ड्रॉ रहेगी।
hint-loss =
    { PLURAL($count) ->
        [one] विरोधी के सटीक खेलने पर { $count } चाल में आपकी हार होगी।
       *[other] विरोधी के सटीक खेलने पर { $count } चालों में आपकी हार होगी।
    }

action-new = नई बाज़ी
action-again = फिर खेलें
action-next = अगली बाज़ी
action-undo = चाल वापस
action-more = और
action-hint = संकेत
action-draw = ड्रॉ का प्रस्ताव
action-pause = रोकें
action-resume = जारी रखें
action-review = समीक्षा
action-full-size = पूरे आकार में खोलें
action-type = चाल लिखें
action-play = चाल चलें
action-resign = हार मानें
action-resign-confirm = हाँ, हार मंज़ूर है
action-leave = बाज़ी छोड़ें
action-leave-confirm = मेरी जगह कंप्यूटर खेले
action-agree = मंज़ूर करें
action-decline = मना करें
action-withdraw = अनुरोध वापस लें
action-join = शामिल हों
action-return = अपनी सीट वापस लें
action-save = सेव करें
action-copy = कॉपी करें
action-copied = कॉपी हो गया
action-share = शेयर करें
offer-join = आपके लिए एक सीट खाली है।
offer-join-next = अगली बाज़ी में आपके लिए एक सीट खाली है।
offer-return = आपकी जगह कंप्यूटर खेल रहा है।
offer-away = { $name } पाँच मिनट से मौजूद नहीं हैं।
offer-waiting = आप { $name } का इंतज़ार करें, या उनके बिना आगे खेलें।
offer-slow = { $name } को सोचते हुए पाँच मिनट हो गए हैं।
offer-moved = यह न्योता अब दूसरी बाज़ी के लिए है। उसे देखने के लिए “{ action-join }” दबाएँ।
offer-reopen = सीट खाली करें
offer-hand-over = सीट कंप्यूटर को दें
level-up = आपकी लगातार जीत हो रही है। “{ $level }” स्तर के लिए तैयार हैं?
level-down = थोड़ी आसान बाज़ी हो जाए, “{ $level }” स्तर पर?
level-try = आज़माएँ

panel-who = कौन खेलेगा?
who-computer = कंप्यूटर
who-friend = दोस्त (लिंक से)
who-here = इसी डिवाइस पर
who-level = कंप्यूटर का स्तर
who-mixed = मिले-जुले
who-starts = पहली चाल कौन चले?
who-starts-other = विरोधी
remove-title = { $name } को टेबल से हटाएँ
remove-confirm = हटाएँ
prefer-sound = आवाज़
prefer-numbers = चालों के नंबर
prefer-confirming = फ़ोन पर दो बार टैप
prefer-muted = संदेश छिपाएँ
wish-me = मैं
wish-beginner = शुरुआती
wish-easy = आसान
wish-medium = मध्यम
wish-hard = कठिन
wish-friend = दोस्त
panel-presets = खेल का प्रकार
seat-number = सीट { $number }
name-label = आपका नाम (वैकल्पिक)
name-title = नाम
setup-position = शुरुआती स्थिति (वैकल्पिक)
setup-start = शुरू करें
setup-propose = यह खेल सुझाएँ
setup-instead = पहले भेजे गए लिंक से ही, { $game } की जगह यह खेलें
setup-rare = और विकल्प
invite-title = यह लिंक किसी दोस्त को भेजें
invite-link = इस टेबल का लिंक
invite-qr = लिंक का QR कोड
invite-code = या होम पेज पर “{ home-find }” दबाएँ और लिखें:
invite-loopback = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। Parlour को अपने लोकल नेटवर्क के लिए खोलना हो, तो उसे इस कमांड से चलाएँ: { $command }
invite-local = यह लिंक सिर्फ़ इसी नेटवर्क पर चलता है।
share-title = शेयर और सेव करें
share-watch = इस लिंक से कोई भी बाज़ी देख सकता है
share-watch-or-join = इस लिंक से कोई भी बाज़ी देख सकता है या खाली सीट ले सकता है
share-steps = एक-एक चाल देखें
share-record = बाज़ी का रिकॉर्ड डाउनलोड करें
seat-link-title = दूसरे डिवाइस पर जारी रखें
seat-link-label = आपकी सीट का निजी लिंक। जिसके पास यह होगा, वह आपके नाम से खेल सकता है, इसलिए इसे अपने तक रखें।
embed-title = यह खेल अपनी साइट पर लगाएँ
embed-label = यह कोड अपने पेज में पेस्ट करें
delete-title = यह टेबल मिटाएँ
delete-warning = मिटाई गई टेबल वापस नहीं मिलेगी। अगर यहाँ दोस्त खेल रहे हैं, तो टेबल उनके पास रहेगी और आपकी सीट छूट जाएगी।
delete-confirm = मिटाएँ
rules-title = कैसे खेलें

rank-ranked = संकेत न लेने पर यह बाज़ी टॉप स्कोर में गिनी जाएगी।
rank-entered = यह स्कोर टॉप स्कोर की सूची में गिना जाएगा।
rank-none = यह बाज़ी टॉप स्कोर में नहीं गिनी जाएगी।
rank-not-first = इस बोर्ड पर सिर्फ़ आपकी पहली बाज़ी टॉप स्कोर में गिनी जाती है।
rank-hinted = संकेत लिया गया था, इसलिए यह बाज़ी टॉप स्कोर में नहीं गिनी जाएगी।
rank-given = यह बाज़ी टॉप स्कोर में नहीं गिनी जाएगी, क्योंकि इसका बोर्ड अपने आप नहीं बना, चुना गया था।
rank-past-day = यह किसी पिछले दिन का बोर्ड है, इसलिए टॉप स्कोर में नहीं गिना जाएगा।
rank-too-late = इस बोर्ड का दिन बीत चुका है, इसलिए यह टॉप स्कोर में नहीं गिना जाएगा।
rank-in-room = रूम में खेली गई बाज़ी टॉप स्कोर में नहीं गिनी जाती।
rank-not-own-page = यह बाज़ी टॉप स्कोर में नहीं गिनी जाएगी। सिर्फ़ वही पहली कोशिश गिनी जाती है जो इस साइट के अपने पेज पर शुरू हो।
rank-struck-out = साइट के संचालक ने यह बाज़ी टॉप स्कोर से हटा दी है।
rank-first-game = अपनी पहली बाज़ी पर जाएँ
rank-name = इस स्कोर के साथ अपना नाम लिखें
challenge-target = इस स्कोर को पार करें: { $count }
challenge-won = आपने { $count } का स्कोर पार कर लिया!
challenge-lost = { $count } का स्कोर पार करना था।
challenge-link = दोस्त को चुनौती दें: “इस बोर्ड पर मुझसे ज़्यादा स्कोर बनाकर दिखाओ”
daily-streak = लगातार { $count } दिन
daily-next = अगला बोर्ड आने में बाकी समय:
daily-new-day = यह पेज खुलने के बाद दिन बदल गया, इसलिए बोर्ड नए सिरे से लोड किया गया है।
daily-under-way = आपने आज का बोर्ड दूसरी टेबल पर शुरू किया हुआ है। पहले उसे वहीं पूरा करें।
daily-share = अपना नतीजा शेयर करें। इससे बोर्ड का कोई राज़ नहीं खुलेगा।
daily-result = { $game }, { $day }: { $count } अंक
scores-title = टॉप स्कोर
scores-place = स्थान
scores-name = नाम
scores-score = स्कोर
scores-date = तारीख
scores-nameless = गुमनाम
scores-empty = अभी कोई स्कोर नहीं है। पहला आपका हो सकता है।
scores-earlier = पिछला दिन
scores-later = अगला दिन
scores-play = अभी खेलें

replay-moves = चालें
replay-first = शुरुआत पर जाएँ
replay-previous = पिछली चाल
replay-next = अगली चाल
replay-last = अंत पर जाएँ
replay-start = शुरुआती स्थिति।
replay-position = चाल { $number } (कुल { $total })।
replay-branch = यहाँ से खेलें
replay-back = टेबल पर लौटें
replay-leave-line = बाज़ी की चालों पर लौटें
review-working = समीक्षा तैयार हो रही है। यह पेज अपने आप रीफ़्रेश होगा।
review-mistakes = अहम मोड़
review-move = चाल { $number }: { $move }
review-threw-win = इस चाल से { $name } ने जीत गँवा दी। { $move } से जीत मिलती।
review-threw-draw = इसके बाद { $name } के पास पक्की जीत का रास्ता है। { $move } से बाज़ी ड्रॉ रहती।
review-missed-win = यहाँ { $name } के पास पक्की जीत का रास्ता था, जो { $move } से शुरू होता।
review-missed-defence = इसके बाद { $name } के पास पक्की जीत का रास्ता है। { $move } बेहतर चाल थी: उसके बाद पक्की हार का कोई रास्ता नहीं मिला।
review-lost-ground = { $name } की जीत की संभावना लगभग { $from }% से घटकर { $to }% रह गई। { $move } बेहतर चाल थी।
review-hastened = इससे { $name } को तुरंत जीतने का मौका मिल जाता है। { $move } से बाज़ी ज़्यादा देर टिकती।
review-lost-from-start = विरोधी के सटीक खेल के आगे यह बाज़ी शुरू से ही हारी हुई थी। हार किसी एक चाल से नहीं हुई।
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } की यह जीत { $count } चाल में होती है।
       *[other] { $name } की यह जीत { $count } चालों में होती है।
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } की यह जीत { $count } गोटी से होती है।
       *[other] { $name } की यह जीत { $count } गोटियों से होती है।
    }
review-missed-points = { $move } से कहीं ज़्यादा अंक मिलते।
review-turning-point = चाल { $number } पर बाज़ी पलटी: { $move }
review-try-again = फिर कोशिश करें
review-show-win = पक्की जीत दिखाएँ
review-queued = कतार में आपसे पहले दूसरी समीक्षाएँ हैं।
review-chances = किसका पलड़ा भारी था, प्रतिशत में
analysis-title = विश्लेषण
analysis-best = सबसे अच्छी चालें
analysis-wins = { $name } के पास पक्की जीत का रास्ता है।
analysis-better = { $name } का पलड़ा भारी है, जीत की संभावना लगभग { $count }% है।
analysis-level = स्थिति लगभग बराबरी की है।
analysis-in-play = जब तक यहाँ दूसरे डिवाइस से लोग खेल रहे हैं, विश्लेषण बंद रहेगा।
analysis-not-here = इस खेल का विश्लेषण नहीं हो सकता।

import-title = बाज़ी इंपोर्ट करें
import-help = बाज़ी की समीक्षा करने या आगे खेलने के लिए उसका रिकॉर्ड पेस्ट करें या फ़ाइल चुनें।
import-limit = सीमा { $count } KB है।
import-game = खेल, अगर रिकॉर्ड में उसका नाम न हो
import-any-game = अपने आप तय हो
import-number = कौन-सी बाज़ी, अगर फ़ाइल में कई हों
import-text = रिकॉर्ड
import-file = या कोई फ़ाइल
import-go = बाज़ी खोलें
record-empty = रिकॉर्ड खाली है। कोई रिकॉर्ड पेस्ट करें या फ़ाइल चुनें।
record-line = पंक्ति { $line }: { $reason }
record-no-moves = रिकॉर्ड में { $game } की कोई चाल नहीं है।
record-no-game = रिकॉर्ड में खेल का नाम नहीं है। इसमें “game: tic-tac-toe” जैसी एक पंक्ति चाहिए।
record-unknown-format = इस रिकॉर्ड का फ़ॉर्मैट यहाँ नहीं पढ़ा जा सकता।
record-known-formats = इस साइट से डाउनलोड किए गए रिकॉर्ड और चालों की सूचियाँ पढ़ी जा सकती हैं, और ये फ़ाइलें भी: { $endings }
record-unknown-game = यहाँ “{ $text }” नाम का कोई खेल नहीं है।
record-foreign-key = इस खेल के रिकॉर्ड में “{ $text }” नाम की कोई कुंजी नहीं होती।
record-repeated-key = “{ $text }” दो बार दिया गया है।
record-not-a-field = “{ $text }” को “कुंजी: मान” के रूप में नहीं लिखा गया है।
record-bad-ending = “{ $text }” बाज़ी का मान्य अंत नहीं है। उदाहरण के लिए “resigned 2”, “time 1” या “agreed” लिखें।
record-not-text = यह टेक्स्ट फ़ाइल नहीं है। यह कोई तस्वीर, दस्तावेज़ या किसी दूसरे प्रोग्राम की अपनी फ़ाइल हो सकती है।
record-one-of = यह फ़ाइल की बाज़ी नंबर { $number } है (कुल { $count })।
record-others-below = बाकी की सूची नीचे है।
record-others-by-number = दूसरी बाज़ी के लिए फ़ाइल फिर से इंपोर्ट करें और उस बाज़ी का नंबर लिखें।
record-others = फ़ाइल की बाज़ियाँ
record-file-gone = फ़ाइल अब यहाँ नहीं है। उसे फिर से चुनें।
record-cut-at-pass = यहाँ चाल पास नहीं की जा सकती, इसलिए रिकॉर्ड पहले पास तक ही लिया गया। उसका नतीजा छोड़ दिया गया।
record-guessed = रिकॉर्ड में नियम नहीं लिखा है। यह नियम उससे मेल खाता है: { $rule }।
record-without-comments = टिप्पणियाँ और घड़ी के नोट छोड़ दिए गए।
record-without-variations = वेरिएशन छोड़ दिए गए।
record-without-both = टिप्पणियाँ, घड़ी के नोट और वेरिएशन छोड़ दिए गए।
record-without-occasion = प्रतियोगिता का नाम, जगह और तारीख छोड़ दी गई।
record-without-name = एक नाम पढ़ा नहीं जा सका, इसलिए छोड़ दिया गया। उसे रखने के लिए फ़ाइल UTF-8 में सेव करें।
record-left-out = रिकॉर्ड की आखिरी चाल, { $move }, छोड़ दी गई। { $reason }
record-cannot-hold = दी गई स्थिति से शुरू होने वाली बाज़ी इस फ़ॉर्मैट में सेव नहीं हो सकती।
record-as-moves = चालों की सूची डाउनलोड करें
record-bad-format = इस खेल का रिकॉर्ड “{ $text }” फ़ॉर्मैट में नहीं होता।
position-character = स्थिति में बिंदु, स्लैश और इस खेल की गोटियों के अंक हो सकते हैं, पर “{ $text }” नहीं।
position-seat = स्थिति के अंत में एक स्पेस और उस सीट का नंबर आता है जो चाल चल सकती है।
position-rows = स्थिति में पंक्तियों की संख्या गलत है। यह { $count } होनी चाहिए।
position-row-length = स्थिति की पंक्ति { $row } में खानों की संख्या गलत है। यह { $count } होनी चाहिए।
position-pieces = स्थिति में सीट { $seat } की गोटियों की संख्या गलत है। यह { $count } होनी चाहिए।
position-decided = उस स्थिति में बाज़ी का फ़ैसला पहले ही हो चुका है।

refused-not-your-piece = वहाँ आपका मोहरा या गोटी नहीं है।
refused-no-piece = वह खाना खाली है। पहले अपना कोई मोहरा या गोटी चुनें।
refused-no-such-cell = इस बोर्ड पर “{ $text }” नाम का कोई खाना नहीं है।
refused-not-a-move = “{ $text }” कोई चाल नहीं है। एक खाना लिखें, जैसे b2, या दो, जैसे b3-a2।
refused-needs-two-cells = इस खेल की चाल में दो खाने होते हैं, जैसे b3-a2।
refused-no-input = कोई खाना चुनें या चाल लिखें।
refused-stale = बोर्ड बदल चुका था, इसलिए आपने अभी जो किया, वह लागू नहीं हुआ।
refused-over = बाज़ी खत्म हो चुकी है।
refused-not-over = बाज़ी अभी खत्म नहीं हुई है।
refused-not-your-turn = अभी आपकी बारी नहीं है।
refused-watching = इस टेबल पर आपकी कोई सीट नहीं है।
refused-join = खाली सीट लेने के लिए “{ action-join }” दबाएँ।
refused-paused = खेल रुका होने पर बोर्ड छिपा रहता है।
refused-no-undo = इस खेल में चाल वापस नहीं ली जा सकती।
refused-no-pause = यह खेल रोका नहीं जा सकता।
refused-no-draw = ड्रॉ पर सहमति सिर्फ़ दो लोगों के बीच हो सकती है।
refused-no-opponent = दूसरी सीट अभी किसी ने नहीं ली है।
refused-no-game = कोई खेल चुनें।
refused-answer-first = जो अनुरोध आया है, कृपया पहले उसका जवाब दें।
refused-moved-on = बाकी लोग अगली बाज़ी में जा चुके हैं।
refused-room-name = रूम में आपका नाम वही रहता है जो आपने शामिल होते समय दिया था।
refused-tournament = टूर्नामेंट की बाज़ी में ऐसा नहीं हो सकता।
refused-timed-out = उस सीट का समय खत्म हो गया था, इसलिए वह कंप्यूटर के पास ही रहेगी।
refused-too-few-seats = उस खेल में यहाँ मौजूद सभी लोगों के लिए सीटें नहीं हैं।
refused-bad-clock = “{ $text }” मान्य समय-सीमा नहीं है। मिनट 0.05 से 180 तक और जुड़ने वाले सेकंड 0 से 180 तक लिखें, जैसे 5+3।
refused-bad-days = “{ $text }” मान्य समय-सीमा नहीं है। हर चाल के दिन 1 से 14 तक लिखें, जैसे 3d।
refused-solo-clock = घड़ी के लिए दो या ज़्यादा खिलाड़ियों वाला खेल चाहिए।
refused-nothing-to-undo = वापस लेने के लिए आपकी कोई चाल नहीं है।
refused-no-request = जवाब देने के लिए कोई अनुरोध नहीं है।
refused-hint = दूसरे डिवाइस पर मौजूद लोगों के साथ खेलते समय संकेत नहीं मिलते।
refused-full = सारी सीटें भर चुकी हैं, पर आप बाज़ी देख सकते हैं।
refused-seat-taken = वह सीट किसी और के पास है।
refused-host-only = इसे सिर्फ़ वही बदल सकता है जिसने टेबल बनाई है।
refused-has-time = उस खिलाड़ी के पास चाल के लिए अभी समय है।
refused-not-away = उस खिलाड़ी को गए अभी पाँच मिनट नहीं हुए हैं।
refused-solo = यह खेल एक खिलाड़ी के लिए है।
refused-bad-seat = “{ $text }” को सीट नहीं दी जा सकती। me, friend, beginner, easy, medium या hard चुनें।
refused-long-name = यह नाम बहुत लंबा है। अक्षरों की अधिकतम संख्या { $count } है।
refused-given-move = चाल { $number }, “{ $text }”: { $reason }
refused-many-moves = चालें बहुत ज़्यादा हैं। सीमा { $count } है।
refused-table-full = इस टेबल पर और चालों की जगह नहीं है। नई बाज़ी शुरू करें।
refused-hidden-seed = जब तक बाज़ी का सीड छिपा है, यहाँ से आगे नहीं खेला जा सकता।
refused-move-number = ऐसी कोई चाल नहीं है। 0 से { $count } तक में से चुनें।
refused-field = { $field } के लिए “{ $text }” मान्य नहीं है।

error-title = यह नहीं हो पाया
error-home = होम पेज पर जाएँ
error-no-page = इस पते पर कोई पेज नहीं है।
error-no-table = इस कोड की कोई टेबल या रूम नहीं है। हो सकता है उसे मिटा दिया गया हो, या कोड लिखने में गलती हुई हो।
error-method = यह पता इस तरह का अनुरोध नहीं लेता।
error-origin = यह अनुरोध किसी दूसरी साइट से आया था, इसलिए अस्वीकार कर दिया गया।
error-too-large = यह बहुत बड़ा है। सीमा { $count } KB है।
error-unreadable = अनुरोध पूरा नहीं पहुँचा। कृपया फिर कोशिश करें।
error-not-a-form = अनुरोध फ़ॉर्म के रूप में भेजना ज़रूरी है।
error-rate = आपके नेटवर्क से बहुत ज़्यादा नई बाज़ियाँ शुरू हुई हैं। कृपया थोड़ा रुककर फिर कोशिश करें।
error-rooms = आपके नेटवर्क से बहुत ज़्यादा नए रूम बने हैं। कृपया बाद में कोशिश करें।
error-room-crowd = इस रूम में आपके नेटवर्क से जितने सदस्य हो सकते हैं, उतने हो चुके हैं।
error-room-wear = आज आपके नेटवर्क से इस रूम में शामिल होने, ब्रेक लेने या बाज़ियाँ खोलने की सीमा पूरी हो गई है। कृपया बाद में कोशिश करें।
error-studies = आपके या आपके नेटवर्क के बहुत सारे विश्लेषण या समीक्षाएँ कतार में हैं। कृपया थोड़ी देर में फिर कोशिश करें।
error-guesses = बहुत ज़्यादा गलत कोशिशें हुई हैं। कृपया एक मिनट रुकें।
error-no-room = इस कोड का कोई रूम नहीं है। हो सकता है उसे मिटा दिया गया हो, या कोड लिखने में गलती हुई हो।
error-busy = सर्वर बहुत व्यस्त है। कृपया थोड़ी देर में फिर कोशिश करें।
error-store = सर्वर अभी अपना डेटा पढ़ या लिख नहीं पा रहा है। आपकी बाज़ियाँ सुरक्षित हैं। कृपया थोड़ी देर में फिर कोशिश करें।
error-damaged = इस टेबल या रूम का डेटा खराब है, इसलिए इसे खोला नहीं जा सकता। आपकी बाकी टेबल और रूम पर कोई असर नहीं है।
error-internal = सर्वर पर कुछ गड़बड़ हो गई।

enter-title = पासवर्ड
enter-needed = यह साइट निजी है। आपको जो पासवर्ड दिया गया है, वह लिखें।
enter-wrong = यह पासवर्ड सही नहीं है। कृपया फिर कोशिश करें।
enter-go = प्रवेश करें
