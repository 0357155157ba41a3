theme-name = { $theme ->
   *[warm-paper] ورق دافئ
    [jungle] الأدغال
    [neon-city] مدينة النيون
    [midnight-ink] حبر الليل
    [rose-gold] ذهب وردي
}
config-label = { $label }

config-too-large = حجم الملف يتجاوز الحد، وهو { $most } كيبيبايت، لذا تُطبَّق كل القيم الافتراضية.
config-not-an-object = الملف ليس كائن JSON{"\u200F"} ({ $detail })، لذا تُطبَّق كل القيم الافتراضية.
config-unknown-key = المفتاح { $key } غير معروف.
config-not-utf8 = قيمة { $key } ليست نصًا بترميز UTF-8، لذا تُطبَّق قيمته الافتراضية.
config-expected-object = يجب أن يكون { $key } كائنًا، لذا تُطبَّق قيمه الافتراضية.
config-expected-flag = يجب أن يكون { $key } إما true وإما false، لذا تُطبَّق قيمته الافتراضية.
config-expected-number = يجب أن يكون { $key } عددًا صحيحًا من { $least } إلى { $most }، لذا تُطبَّق قيمته الافتراضية.
config-expected-text = يجب أن يكون { $key } نصًا طوله من 1 إلى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }، لذا تُطبَّق قيمته الافتراضية.
config-expected-choice = يجب أن يكون { $key } واحدًا من { $ids }، لذا تُطبَّق قيمته الافتراضية.
config-expected-list = يجب أن يكون { $key } قائمة فيها واحد أو أكثر من { $ids }، لذا تُستخدم قيمته الافتراضية.
config-expected-colour = يجب أن يكون { $key } لونًا مثل {"\u200E"}#0b5cad{"\u200E"}، لذا تُستخدم قيمته الافتراضية.
config-expected-contrast = يحتاج { $key } إلى تباين قدره 4.5 إلى 1 مع لون الصفحة { $paper }، لذا تُستخدم قيمته الافتراضية.
config-expected-picture = يجب أن يكون { $key } مسار صورة على هذا الموقع، مثل logo.png، لذا تُستخدم قيمته الافتراضية.
config-expected-address = يجب أن يكون { $key } عنوانًا مثل {"\u200E"}https://example.org/puzzles/{"\u200E"}، لذا تُستخدم قيمته الافتراضية.
