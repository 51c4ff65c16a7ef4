checkers-name = चाइनीज़ चेकर्स
checkers-blurb = अपनी गोटियाँ कुदाकर तारे के पार ले जाएँ। दो से छह खिलाड़ियों के लिए।
checkers-rules-goal = अपनी दसों गोटियाँ सामने वाले कोने में पहुँचाएँ, जो आपके रंग में रंगा है।
checkers-rules-move = एक चाल में गोटी या तो एक कदम चलकर खाली खाने में जाती है, या लगातार छलाँगें लगाती है। हर छलाँग बगल की किसी भी रंग की एक गोटी के ऊपर से, उसके ठीक पीछे के खाली खाने में लगती है। कोई गोटी कटती नहीं है।
checkers-rules-any-move = एक चाल में गोटी या तो एक कदम चलकर खाली खाने में जाती है, या लगातार छलाँगें लगाती है। कोई गोटी कटती नहीं है।
checkers-rules-home = जब वह कोना भर जाए और उसमें कम से कम पाँच गोटियाँ आपकी हों, तो आपका घर पूरा हो जाता है। जिसका घर पहले पूरा हो, जीत उसी की है, और बाकी खिलाड़ी अगले स्थानों के लिए खेलते रहते हैं।
checkers-rules-long = लंबी छलाँग में गोटी सीधी रेखा में कितनी भी दूर रखी एक गोटी को लाँघ सकती है, और उसके पीछे उतनी ही दूरी पर उतरती है। बीच के खाने खाली होने चाहिए।
checkers-goal = अपनी सारी गोटियाँ सामने वाले कोने में पहुँचाएँ।

checkers-players = खिलाड़ियों की संख्या
checkers-for-2 = 2 खिलाड़ी
checkers-for-3 = 3 खिलाड़ी
checkers-for-4 = 4 खिलाड़ी
checkers-for-5 = 5 खिलाड़ी
checkers-for-6 = 6 खिलाड़ी
checkers-hops = छलाँग
checkers-short-hops = छोटी छलाँग
checkers-long-hops = लंबी छलाँग
checkers-bad-hops = “{ $text }” छलाँग का कोई प्रकार नहीं है। short या long चुनें।
checkers-variant = { $count } खिलाड़ी
checkers-variant-long = { $count } खिलाड़ी, लंबी छलाँग
checkers-bad-players = खिलाड़ियों की संख्या { $least } से { $most } तक होनी चाहिए।
checkers-chart = हर चाल के बाद बचे कदम

checkers-cell-1 = { $cell }, नीली गोटी
checkers-cell-2 = { $cell }, लाल गोटी
checkers-cell-3 = { $cell }, हरी गोटी
checkers-cell-4 = { $cell }, पीली गोटी
checkers-cell-5 = { $cell }, बैंगनी गोटी
checkers-cell-6 = { $cell }, काली गोटी

checkers-heading-top = ऊपरी कोने की ओर, 10 में से { $count } घर में।
checkers-heading-top-right = ऊपरी दाएँ कोने की ओर, 10 में से { $count } घर में।
checkers-heading-bottom-right = निचले दाएँ कोने की ओर, 10 में से { $count } घर में।
checkers-heading-bottom = निचले कोने की ओर, 10 में से { $count } घर में।
checkers-heading-bottom-left = निचले बाएँ कोने की ओर, 10 में से { $count } घर में।
checkers-heading-top-left = ऊपरी बाएँ कोने की ओर, 10 में से { $count } घर में।

checkers-prompt-start = अपनी कोई गोटी चुनें और देखें कि वह कहाँ जा सकती है।
checkers-prompt-target = चुनें कि गोटी कहाँ रुके।
checkers-moved-1 = नीली गोटी { $from } से { $to } पर गई।
checkers-moved-2 = लाल गोटी { $from } से { $to } पर गई।
checkers-moved-3 = हरी गोटी { $from } से { $to } पर गई।
checkers-moved-4 = पीली गोटी { $from } से { $to } पर गई।
checkers-moved-5 = बैंगनी गोटी { $from } से { $to } पर गई।
checkers-moved-6 = काली गोटी { $from } से { $to } पर गई।
checkers-you-1 = आपकी गोटियाँ नीली हैं।
checkers-you-2 = आपकी गोटियाँ लाल हैं।
checkers-you-3 = आपकी गोटियाँ हरी हैं।
checkers-you-4 = आपकी गोटियाँ पीली हैं।
checkers-you-5 = आपकी गोटियाँ बैंगनी हैं।
checkers-you-6 = आपकी गोटियाँ काली हैं।
checkers-placed = { $name } ने घर पूरा करके स्थान { $number } हासिल किया।
checkers-won = सामने वाला कोना सबसे पहले भरा।
checkers-illegal = यह चाल मान्य नहीं है: गोटी उस खाने तक नहीं पहुँच सकती।
checkers-parked =
    { PLURAL($count) ->
        [one] { $name } का कोना दूसरे खिलाड़ी की { $count } गोटी से पूरा हुआ, जिस पर घेरा बना है।
       *[other] { $name } का कोना दूसरे खिलाड़ियों की { $count } गोटियों से पूरा हुआ, जिन पर घेरा बना है।
    }
checkers-move-limit = चालों की सीमा पूरी हो गई, इसलिए स्थान घर से दूरी के हिसाब से तय हुए।
