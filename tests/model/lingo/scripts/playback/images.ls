--= sprite 1 1 1 dot 10 10
on startMovie
  red = rgb(255, 0, 0)
  a = image(10, 10, 32)
  a.fill(2, 2, 8, 8, red)
  a.setPixel(4, 4, rgb(255, 255, 255))
  put [a.getPixel(2, 2), a.getPixel(point(8, 8)), a.getPixel(10, 0), a.trimWhiteSpace().rect] -- expect: [rgb( 255, 0, 0 ), rgb( 255, 255, 255 ), 0, rect(0, 0, 6, 6)]
  put onBlue(a, [#ink: 36]) -- expect: ["#0000FF", "#FF0000", "#0000FF"]
  put onBlue(a, [#ink: #matte]) -- expect: ["#0000FF", "#FF0000", "#FFFFFF"]
  put onBlue(a, [#maskImage: a.createMatte()]) -- expect: ["#0000FF", "#FF0000", "#FFFFFF"]
  put onBlue(a, [#ink: #addPin]) -- expect: ["#FFFFFF", "#FF00FF", "#FFFFFF"]
  put onBlue(a, [#blend: 50]) -- expect: ["#8080FF", "#80007F", "#8080FF"]
  faint = a.duplicate()
  faint.setAlpha(51)
  put [onBlue(faint, [:])[2], faint.extractAlpha().getPixel(0, 0, #integer), a.extractAlpha().getPixel(0, 0, #integer)] -- expect: ["#3300CC", 51, 255]
  faint.useAlpha = FALSE
  put onBlue(faint, [:])[2] -- expect: "#FF0000"
  b = image(20, 20, 32)
  b.draw(0, 0, 19, 19, red)
  b.draw(b.rect, [#shapeType: #oval, #lineSize: 2, #color: rgb(0, 255, 0)])
  put [b.getPixel(9, 9).red, b.getPixel(9, 10).blue, b.getPixel(10, 1).red, b.getPixel(10, 2).red] -- expect: [255, 255, 0, 255]
  a.setPixel(0, 0, rgb(0, 0, 0))
  b.copyPixels(a, [point(20, 0), point(0, 0), point(0, 20), point(20, 20)], a.rect)
  put [b.getPixel(19, 0).red, b.getPixel(0, 0).red] -- expect: [0, 255]
  a.copyPixels(a, rect(1, 0, 11, 10), a.rect)
  put [a.getPixel(1, 0).red, a.getPixel(2, 0).red] -- expect: [0, 255]

  member("dot").image.fill(member("dot").rect, red)
  (the stage).image.setPixel(300, 300, red)
  updateStage
  put [(the stage).image.getPixel(5, 5), (the stage).image.getPixel(300, 300)] -- expect: [rgb( 255, 0, 0 ), rgb( 255, 0, 0 )]
  member("dot").image = a
  a.fill(a.rect, 0)
  put [sprite(1).rect, member("dot").image.getPixel(3, 3)] -- expect: [rect(5, 5, 15, 15), rgb( 255, 0, 0 )]
end

on onBlue source, options
  target = image(20, 20, 32)
  target.fill(target.rect, rgb(0, 0, 255))
  target.copyPixels(source, target.rect, source.rect, options)
  return [target.getPixel(0, 0).hexString(), target.getPixel(5, 5).hexString(), target.getPixel(9, 9).hexString()]
end
