-- Fires clones of another sprite, which itself stays hidden.
-- Answers: shoot, resetGame. Sends: setHeading, getHeading.

property spriteNum
property pShot, pTrigger, pKey, pDirection, pSpeed, pReloadFrames, pSound
property pHidden    -- the channel that it has hidden, or VOID
property pFlights   -- the heading of each shot in the air, by its channel
property pWait      -- frames until it can fire again

on beginSprite me
  pFlights = [:]
  pWait = pReloadFrames * (pTrigger = #byItself)
end

on prepareFrame me
  if pHidden <> pShot then me.showShot()
  if pShot = 0 or pShot = sprite(spriteNum).original then exit
  pHidden = pShot
  sprite(pShot).visible = FALSE
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on showShot me
  if pHidden > 0 and sprite(spriteNum).original = spriteNum then sprite(pHidden).visible = TRUE
  pHidden = VOID
end

on endSprite me
  me.resetGame()
  me.showShot()
end

-- A quick tap can be over before exitFrame looks at the key.
on stageKeyDown me
  if pTrigger = #withTheKey and the keyName = pKey then me.shoot()
end

on stageMouseDown me
  if pTrigger = #withTheMouse and the clickOn = 0 then me.shoot()
end

on exitFrame me
  me.flyShots()
  pWait = pWait - 1
  if pTrigger = #byItself or (pTrigger = #withTheKey and keyPressed(pKey)) then me.shoot()
end

on shoot me
  if pWait > 0 or voidP(pHidden) or not sprite(spriteNum).visible then exit
  if sprite(pShot).memberNum = 0 then exit
  pWait = pReloadFrames
  box = sprite(spriteNum).rect
  shot = cloneSprite(pShot, point(box.left + box.right, box.top + box.bottom) / 2)
  if shot = 0 then exit

  headings = [#up: 0, #right: 90, #down: 180, #left: 270, #theWayItFaces: 90 + 180 * sprite(spriteNum).flipH]
  pFlights.setaProp(shot, headings[pDirection])
  sendSprite(shot, #setHeading, headings[pDirection])
  if ilk(pSound, #member) then sound(7).play(pSound)
end

on flyShots me
  wholeStage = rect(0, 0, (the stage).rect.width, (the stage).rect.height)
  repeat with i = pFlights.count down to 1
    shot = pFlights.getPropAt(i)
    if sprite(shot).original <> pShot or intersect(sprite(shot).rect, wholeStage).width = 0 then
      me.land(i)
    else if not floatP(sendSprite(shot, #getHeading)) then
      -- It has no Vector Motion to move it.
      radians = pFlights[i] * PI / 180
      sprite(shot).loc = sprite(shot).loc + point(integer(sin(radians)), integer(-cos(radians))) * pSpeed
    end if
  end repeat
end

on land me, i
  shot = pFlights.getPropAt(i)
  pFlights.deleteAt(i)
  if sprite(shot).original = pHidden then removeClone(shot)
end

on resetGame me
  repeat while pFlights.count > 0
    me.land(1)
  end repeat
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pShot] = [#comment: "Shot:", #format: #sprite, #default: "Shot", \
    #help: "Put it anywhere in the scene. It is hidden, and copies of it are fired."]
  settings[#pTrigger] = [#comment: "Fires:", #format: #symbol, #default: #withTheKey, \
    #range: [#withTheKey, #withTheMouse, #byItself, #onTheShootMessage]]
  settings[#pKey] = [#comment: "Key:", #format: #key, #default: "space"]
  settings[#pDirection] = [#comment: "Direction:", #format: #symbol, #default: #up, \
    #range: [#up, #down, #left, #right, #theWayItFaces], \
    #help: "The way it faces is right, or left while the sprite is flipped."]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #integer, #default: 12, #range: [#min: 1, #max: 40], \
    #help: "If the shot has Vector Motion, that sets the speed instead."]
  settings[#pReloadFrames] = [#comment: "Frames between shots:", #format: #integer, #default: 8, \
    #range: [#min: 1, #max: 120]]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none]
  return settings
end

on getBehaviorTooltip me
  return "Fires copies of another sprite."
end

on getBehaviorDescription me
  return "Fires a copy of the shot sprite from the middle of this one: with a key, on a click, or by itself as an " & \
    "enemy does. Put the Library's Shot in the scene first. Each copy has the shot's behaviors, and goes when " & \
    "it leaves the Stage or its shooter goes. Give the targets Catchable or When Touching, set to the shot."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot shoot. Drop Shoot on a sprite, such as a spaceship."
end
