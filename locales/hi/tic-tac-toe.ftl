tic-name = टिक-टैक-टो
tic-blurb = X बनाम O: तीन की लाइन से लेकर बड़े बोर्ड पर पाँच की लाइन तक।
tic-rules-move = पहली चाल X की होती है। बारी-बारी से किसी खाली खाने में निशान लगाएँ। जो पहले तय लंबाई की आड़ी, खड़ी या तिरछी लाइन बना ले, जीत उसी की है। लाइन बने बिना बोर्ड भर जाए, तो बाज़ी ड्रॉ होती है।
tic-rules-sizes = क्लासिक खेल में एक लाइन में तीन चाहिए। आप चाहें तो 19×19 तक का कोई भी बोर्ड और छह तक की लाइन चुन लें।
tic-goal = अपने { $count } निशान एक लाइन में लाएँ।
tic-variant = { $size }, एक लाइन में { $count }

tic-preset-classic = क्लासिक 3×3
tic-preset-four = 7×7 पर चार
tic-preset-five = 15×15 पर पाँच
tic-preset-other = दूसरा आकार
tic-width = चौड़ाई
tic-height = ऊँचाई
tic-line = जीत की लाइन की लंबाई
tic-bad-width = चौड़ाई { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
tic-bad-height = ऊँचाई { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
tic-bad-line-length = जीत की लाइन की लंबाई { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
tic-line-too-long = { $size } के बोर्ड पर { $count } की लाइन नहीं बन सकती। छोटी लाइन या बड़ा बोर्ड चुनें।

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = कोई खाली खाना चुनें।
tic-x-marked = X ने { $to } पर निशान लगाया।
tic-o-marked = O ने { $to } पर निशान लगाया।
tic-you-x = आपका निशान X है।
tic-you-o = आपका निशान O है।
tic-won = एक लाइन में { $count }।
tic-full = बोर्ड भर गया है।
tic-taken = यह चाल मान्य नहीं है: खाना खाली नहीं है।
tic-one-cell = इस खेल की चाल में एक खाना होता है, जैसे b2।
