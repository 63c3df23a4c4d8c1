on startMovie
  original = date(2000, 1, 31)
  original.seconds = 60
  copy = original.duplicate()
  copy.year = 1990
  put [original, copy, copy.seconds] -- expect: [date( 2000, 1, 31 ), date( 1990, 1, 31 ), 60]
  copies = [#when: original].duplicate()
  copies.when.day = 1
  put [original.day, copies.when.day] -- expect: [31, 1]

  days = 3
  put [days + original, 3 + original] -- expect: [date( 2000, 2, 3 ), date( 2000, 2, 3 )]
  put days - original -- error: Expected a number, but got date( 2000, 1, 31 ).
end
