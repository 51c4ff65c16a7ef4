jewels-name = रत्न
jewels-blurb = रत्नों की अदला-बदली से तीन की लाइनें बनाएँ और अंकों की झड़ी लगा दें।
jewels-rules-move = अगल-बगल के दो रत्नों की अदला-बदली करके एक जैसे तीन या ज़्यादा रत्नों की लाइन बनाएँ। लाइन गायब हो जाती है, ऊपर के रत्न नीचे गिरते हैं और नए रत्न आ जाते हैं।
jewels-rules-points = तीन की लाइन के 300, चार की लाइन के 800 और पाँच की लाइन के 2,000 अंक मिलते हैं। रत्नों के गिरने से बनी लाइनों के भी अंक मिलते हैं।
jewels-rules-modes = “आराम से” मोड में 30 चालें मिलती हैं। “दैनिक” में दिन भर सबको एक ही बोर्ड मिलता है और टॉप स्कोर में आपकी पहली कोशिश गिनी जाती है। “टाइमर” मोड में समय खत्म होने से पहले हर लेवल का स्कोर पूरा करें।
jewels-rules-flame = एक लाइन में चार से ज्वाला बनती है। वह आसपास के आठों रत्नों को साथ ले जाती है।
jewels-rules-star = आपस में मिलती लाइनों से तारा बनता है। वह अपनी पूरी पंक्ति और कॉलम साफ़ कर देता है।
jewels-rules-prism = एक लाइन में पाँच से प्रिज़्म बनता है। उसे किसी रत्न से बदलने पर वैसे सारे रत्न हट जाते हैं। चेन रिएक्शन के हर चरण में अंक दोगुने होते हैं, ज़्यादा से ज़्यादा आठ गुना तक।
jewels-goal = एक जैसे तीन या ज़्यादा रत्नों की लाइनें बनाएँ।

jewels-mode = मोड
jewels-relaxed = आराम से
jewels-daily = दैनिक
jewels-timed = टाइमर
jewels-daily-of = दैनिक, { $day }
jewels-gems = रत्न
jewels-power = पावर वाले
jewels-plain = सादे
jewels-power-relaxed = आराम से, पावर के साथ
jewels-power-daily = दैनिक, पावर के साथ
jewels-power-timed = टाइमर, पावर के साथ
jewels-power-daily-of = दैनिक, पावर के साथ, { $day }
jewels-bad-gems = “{ $text }” रत्नों का कोई प्रकार नहीं है। plain या power चुनें।
jewels-needs-power = “{ $text }” पावर वाला रत्न है, इसके लिए पावर वाला खेल चाहिए (gems=power)।
jewels-future-day = { $day } का बोर्ड अभी तैयार नहीं हुआ है।
jewels-seed = सीड (वैकल्पिक)
jewels-bad-mode = “{ $text }” कोई मोड नहीं है। मोड ये हैं: relaxed, daily और timed।
jewels-bad-seed = “{ $text }” मान्य सीड नहीं है। सीड के लिए 0 से 18446744073709551615 तक की पूर्ण संख्या लिखें।
jewels-no-seed = इस रिकॉर्ड में सीड नहीं है। सीड बाज़ी खत्म होने तक छिपा रहता है, और दैनिक बोर्ड का सीड दिन खत्म होने तक।
jewels-daily-fixed = दैनिक बोर्ड सबके लिए एक जैसा होता है, इसलिए उसमें सीड, स्थिति या चालें नहीं दी जा सकतीं।
jewels-ready-line = उस स्थिति में तीन की लाइन पहले से बनी है।

jewels-score = स्कोर
jewels-moves-left = बची चालें
jewels-level = लेवल
jewels-next-level = लक्ष्य स्कोर
jewels-chart = हर चाल के बाद स्कोर

jewels-cell-1 = { $cell }, लाल वर्ग
jewels-cell-2 = { $cell }, हरा पंचभुज
jewels-cell-3 = { $cell }, नीला हीरा
jewels-cell-4 = { $cell }, पीला समचतुर्भुज
jewels-cell-5 = { $cell }, बैंगनी त्रिभुज
jewels-cell-6 = { $cell }, नारंगी षट्भुज
jewels-cell-7 = { $cell }, सफ़ेद गोला
jewels-flame-1 = { $cell }, लाल ज्वाला
jewels-flame-2 = { $cell }, हरी ज्वाला
jewels-flame-3 = { $cell }, नीली ज्वाला
jewels-flame-4 = { $cell }, पीली ज्वाला
jewels-flame-5 = { $cell }, बैंगनी ज्वाला
jewels-flame-6 = { $cell }, नारंगी ज्वाला
jewels-flame-7 = { $cell }, सफ़ेद ज्वाला
jewels-star-1 = { $cell }, लाल तारा
jewels-star-2 = { $cell }, हरा तारा
jewels-star-3 = { $cell }, नीला तारा
jewels-star-4 = { $cell }, पीला तारा
jewels-star-5 = { $cell }, बैंगनी तारा
jewels-star-6 = { $cell }, नारंगी तारा
jewels-star-7 = { $cell }, सफ़ेद तारा
jewels-prism = { $cell }, प्रिज़्म

jewels-prompt-start = किसी रत्न को स्वाइप करें, या पहले उसे और फिर बगल वाले को चुनें।
jewels-prompt-timed = किसी रत्न को स्वाइप करें, या पहले उसे और फिर बगल वाले को चुनें। घड़ी आपकी पहली चाल से शुरू होगी।
jewels-prompt-target = अदला-बदली के लिए बगल का रत्न चुनें।
jewels-swapped =
    { PLURAL($points) ->
        [one] { $from } और { $to } की अदला-बदली से { $points } अंक मिला।
       *[other] { $from } और { $to } की अदला-बदली से { $points } अंक मिले।
    }
jewels-dealt-anew = कोई चाल नहीं बची थी, इसलिए नया बोर्ड लगाया गया।
jewels-made-flame = ज्वाला!
jewels-made-star = तारा!
jewels-made-prism = प्रिज़्म!
jewels-new-level = लेवल { $level }!
jewels-no-line = यह चाल मान्य नहीं है: इस अदला-बदली से तीन की लाइन नहीं बनती।
jewels-not-neighbours = यह चाल मान्य नहीं है: सिर्फ़ अगल-बगल या ऊपर-नीचे सटे रत्नों की अदला-बदली हो सकती है।
