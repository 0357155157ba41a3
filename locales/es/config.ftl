theme-name = { $theme ->
   *[warm-paper] Papel cálido
    [jungle] Selva
    [neon-city] Ciudad neón
    [midnight-ink] Tinta nocturna
    [rose-gold] Oro rosa
}
config-label = { $label }

config-too-large = El archivo supera el límite de { $most } KiB, así que se usan todos los valores predeterminados.
config-not-an-object = El archivo no es un objeto JSON ({ $detail }), así que se usan todos los valores predeterminados.
config-unknown-key = { $key } no es una clave conocida.
config-not-utf8 = { $key } no es texto UTF-8, así que se usa su valor predeterminado.
config-expected-object = { $key } debe ser un objeto, así que se usan sus valores predeterminados.
config-expected-flag = { $key } debe ser true o false, así que se usa su valor predeterminado.
config-expected-number = { $key } debe ser un número entero de { $least } a { $most }, así que se usa su valor predeterminado.
config-expected-text = { $key } debe ser un texto de 1 a { $most } caracteres, así que se usa su valor predeterminado.
config-expected-choice = { $key } debe ser uno de estos valores: { $ids }. Se usa su valor predeterminado.
config-expected-list = { $key } debe ser una lista con uno o más de { $ids }, así que se usa su valor predeterminado.
config-expected-colour = { $key } debe ser un color como #0b5cad, así que se usa su valor predeterminado.
config-expected-contrast = { $key } necesita un contraste de 4,5 a 1 con la página, que es { $paper }, así que se usa su valor predeterminado.
config-expected-picture = { $key } debe ser la ruta de una imagen de este sitio, como logo.png, así que se usa su valor predeterminado.
config-expected-address = { $key } debe ser una dirección como https://example.org/puzzles/, así que se usa su valor predeterminado.
