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
