--= sprite 1 1 30 box 100 100
on enterFrame
  put sprite(1).shadow -- expect: 0.0000
  sprite(1).outline = 900
  put sprite(1).outline -- expect: 50.0000
  sprite(1).outlineColor = rgb(255, 0, 0)
  updateStage()
  put (the stage).image.getPixel(70, 102) -- expect: rgb( 255, 0, 0 )
  put sprite(1).left -- expect: 100
end
