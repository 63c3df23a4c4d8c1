-- Draws one eye or a pair in place of the sprite's own picture, and turns each toward a target.
-- The sprite's loc is the center of the first eye.
-- Answers: lookAt, makeEyes.

property spriteNum
property pEyes, pSize, pStyle, pEyeColor, pEdgeColor, pPupilColor, pWatch, pSprite, pPoint
property pPicture   -- a bitmap member that the behavior makes for itself
property pBlankEyes -- an image of the eyes without their pupils
property pGazes     -- the pupils' offsets as last drawn
property pDetail    -- pixels of the picture for each pixel of the Stage

on beginSprite me
  me.makeEyes()
end

on parametersChanged me
  me.makeEyes()
end

on showWhileEditing me
  me.makeEyes()
end

on exitFrame me
  me.aim()
end

on endSprite me
  if not voidP(pPicture) then pPicture.erase()
  pPicture = VOID
end

-- Looks at a point, or at an h and a v, from now on. With neither, it goes back to the pointer.
on lookAt me, where, v
  if voidP(where) then
    pWatch = #mouse
  else
    pWatch = #point
    if voidP(v) then pPoint = where
    else pPoint = point(where, v)
  end if
  me.aim()
end

-- Makes the eyes again. Whatever is left out, or VOID, stays as it is.
on makeEyes me, h, v, newSize, newStyle, eyeColor, edgeColor, pupilColor
  eyes = sprite(spriteNum)
  if not voidP(h) then eyes.locH = h
  if not voidP(v) then eyes.locV = v
  if not voidP(newSize) then pSize = newSize
  if not voidP(newStyle) then pStyle = newStyle
  if not voidP(eyeColor) then pEyeColor = eyeColor
  if not voidP(edgeColor) then pEdgeColor = edgeColor
  if not voidP(pupilColor) then pPupilColor = pupilColor
  pSize = max(1, integer(pSize))

  -- Drawing larger than the sprite keeps the eyes sharp on a fine screen.
  pDetail = 2
  r = pSize * pDetail
  pBlankEyes = image(me.breadth() * r, 4 * r, 32)
  pBlankEyes.setAlpha(0)
  paint = [#shapeType: #oval, #color: rgb(pEyeColor), #bgColor: rgb(pEdgeColor), #lineSize: r * 0.12, #antiAlias: TRUE]
  pBlankEyes.fill(rect(0, 0, 2 * r, 4 * r), paint)
  if pEyes <> #one then pBlankEyes.fill(rect(3 * r, 0, 5 * r, 4 * r), paint)

  if voidP(pPicture) then pPicture = new(#bitmap)
  pPicture.image = pBlankEyes
  pPicture.regPoint = point(r, 2 * r)
  me.takeOver()
  -- Other colors would tint the picture.
  eyes.color = rgb(0, 0, 0)
  eyes.bgColor = rgb(255, 255, 255)
  pGazes = VOID
  me.aim()
end

-- In half-widths of an eye.
on breadth me
  if pEyes = #one then return 2
  return 5
end

on takeOver me
  sprite(spriteNum).member = pPicture
  sprite(spriteNum).width = me.breadth() * pSize
  sprite(spriteNum).height = 4 * pSize
end

on aim me
  if voidP(pPicture) then return me.makeEyes()
  -- An earlier behavior, such as Watch Mouse, may have changed the picture.
  if sprite(spriteNum).member <> pPicture then me.takeOver()
  target = the mouseLoc
  if pWatch = #point then target = pPoint
  if pWatch = #sprite and pSprite > 0 then
    if sprite(pSprite).memberNum > 0 then target = sprite(pSprite).loc
  end if
  leftEye = sprite(spriteNum).loc
  gazes = [me.gaze(leftEye, target), me.gaze(leftEye + point(3 * pSize, 0), target)]
  if gazes = pGazes then exit
  pGazes = gazes

  r = pSize * pDetail
  pupil = rect(-1, -2, 1, 2) * (r * 0.35)
  paint = [#shapeType: #oval, #color: rgb(pPupilColor), #antiAlias: TRUE]
  picture = pBlankEyes.duplicate()
  picture.fill(pupil + point(r, 2 * r) + gazes[1] * pDetail, paint)
  if pEyes <> #one then picture.fill(pupil + point(4 * r, 2 * r) + gazes[2] * pDetail, paint)
  pPicture.image = picture
end

-- The pupil's offset for an eye at that center. Even at both limits at once, it is inside the edge.
on gaze me, center, target
  limit = pSize * 0.37
  stageRect = (the stage).rect
  h = me.travel(center.locH, target[1], stageRect.width, limit)
  v = me.travel(center.locV, target[2], stageRect.height, 2 * limit)
  return point(h, v)
end

-- The offset along one axis, on which the Stage runs from 0 to extent.
on travel me, center, target, extent, limit
  distance = abs(target - center)
  -- Each side of the eye has its own share of the Stage.
  if target < center then room = max(center, 1)
  else room = max(extent - center, 1)

  case pStyle of
    #scaled, 1: amount = limit * distance / room
    #logarithmic, 2: amount = limit * log2(1 + distance) / log2(1 + room)
    otherwise: amount = distance
  end case
  amount = min(amount, limit)
  if target < center then return -amount
  return amount
end

on log2 n
  return log(n) / log(2)
end


on getPropertyDescriptionList me
  eyes = #aPair
  size = 25
  if spritesWith("Ogle Eyes").count > 1 then
    eyes = #one
    size = min(max(sprite(the currentSpriteNum).height / 3, 2), 120)
  end if
  settings = [:]
  settings[#pEyes] = [#comment: "Eyes:", #format: #symbol, #default: eyes, #range: [#aPair, #one], \
    #help: "Choose One for a face whose eyes are sprites of their own."]
  settings[#pSize] = [#comment: "Size:", #format: #integer, #default: size, #range: [#min: 2, #max: 120], \
    #help: "Half an eye's width, in pixels. An eye is twice as tall as it is wide."]
  settings[#pStyle] = [#comment: "Movement:", #format: #symbol, #default: #logarithmic, \
    #range: [#scaled, #logarithmic, #limited], \
    #help: "Scaled shrinks the Stage into the eye. Logarithmic is keenest nearby. Limited follows exactly, up to the edge."]
  settings[#pEyeColor] = [#comment: "Eye color:", #format: #color, #default: rgb(255, 255, 255)]
  settings[#pEdgeColor] = [#comment: "Edge color:", #format: #color, #default: rgb(43, 35, 80)]
  settings[#pPupilColor] = [#comment: "Pupil color:", #format: #color, #default: rgb(20, 16, 40)]
  settings[#pWatch] = [#comment: "Watch:", #format: #symbol, #default: #mouse, #range: [#mouse, #sprite, #point]]
  settings[#pSprite] = [#comment: "Sprite to watch:", #format: #sprite, #default: 0, \
    #help: "While there is none, the eyes watch the pointer.", #showWhen: [#pWatch: #sprite]]
  settings[#pPoint] = [#comment: "Point to watch:", #format: #point, #default: point(320, 240), \
    #showWhen: [#pWatch: #point]]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Eye"]]
end

on getBehaviorTooltip me
  return "Draws eyes that follow the pointer smoothly."
end

on getBehaviorDescription me
  return "The sprite becomes an eye or a pair that watch the pointer, a sprite or a point. " & \
    "It needs no pictures. Drop it on both of a face's eyes at once, or on a sprite where the left eye of " & \
    "a pair should be."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Ogle Eyes takes the place of a sprite. Drop it on one that stands where the left eye should be."
end
