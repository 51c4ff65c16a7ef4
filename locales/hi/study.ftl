study-title = अभ्यास बोर्ड
replay-in-line = वेरिएशन, जो बाज़ी में नहीं खेला गया: चाल { $number } (कुल { $total })।
replay-try = { $name } की बारी है। बोर्ड पर कोई चाल आज़माएँ।
replay-to-position = स्थिति पर लौटें
refused-branch-in-play = यह बाज़ी खत्म होने तक विश्लेषण और “{ replay-branch }” बंद रहेंगे।
review-no-mistake = समीक्षा में कोई बड़ी गलती नहीं मिली।
review-slim-from-start = यह बाज़ी शुरू से ही लगभग हारी हुई थी: { $name } की जीत की संभावना कभी करीब { $count }% से ऊपर नहीं गई।
review-allowed-win-in =
    { PLURAL($count) ->
        [one] इसके बाद { $name } के पास { $count } चाल में पक्की जीत का रास्ता है। { $move } बेहतर चाल थी।
       *[other] इसके बाद { $name } के पास { $count } चालों में पक्की जीत का रास्ता है। { $move } बेहतर चाल थी।
    }
analysis-coming = सबसे अच्छी चालें ढूँढी जा रही हैं…
analysis-chance = { $count }%

side-white = सफ़ेद
side-black = काले
side-red = लाल
side-yellow = पीले
side-blue = नीले
side-green = हरे
side-purple = बैंगनी
side-x = X
side-o = O
side-undecided = खिलाड़ी

position-set-up = स्थिति जमाएँ
position-change = स्थिति बदलें
position-help = मोहरा या गोटी चुनें और जहाँ रखना है, वहाँ टैप करें। हटाने के लिए दोबारा टैप करें।
position-not-yet = इस स्थिति से अभी नहीं खेला जा सकता।
position-piece = टैप करने पर बोर्ड पर क्या रखा जाए
position-help-hand = मोहरे या गोटी पर और फिर उसकी नई जगह पर टैप करें, या चुनें कि क्या जोड़ना है।
position-move = जगह बदलें
position-erase = बोर्ड से हटाएँ
position-to-move = किसकी बारी है
position-empty = खाली बोर्ड
position-usual = सामान्य शुरुआत
position-as-text = स्थिति, टेक्स्ट में
position-given = बाज़ी जमाई गई स्थिति से शुरू होगी।
position-side = आपका पक्ष
position-show = प्रोजेक्टर पर दिखाएँ
position-follows = जब तक यह चालू है, प्रोजेक्टर पर यही बोर्ड दिखता रहेगा।
position-tournament = यहाँ से टूर्नामेंट
position-shown = प्रोजेक्टर पर एक स्थिति दिखाई जा रही है।
position-projector = प्रोजेक्टर का पेज खोलें
position-hide = प्रोजेक्टर से हटाएँ
position-every-game = हर बाज़ी आपकी जमाई हुई स्थिति से शुरू होगी।
position-not-here = इस खेल का बोर्ड अपने आप बनता है, इसलिए इसमें स्थिति नहीं जमाई जा सकती।
position-whose-move = { $name } की बारी है।
