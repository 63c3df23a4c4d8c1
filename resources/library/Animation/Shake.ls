-- Makes the sprite tremble, and leaves it where it was.
-- Answers: shake, resetGame.

property spriteNum
property pPixels, pStart, pFrames
property pHome        -- where the sprite began
property pShift       -- how far this behavior has moved it
property pFramesLeft  -- of the present shake

on beginSprite me
  pHome = sprite(spriteNum).loc
  pShift = point(0, 0)
  pFramesLeft = 0
  if pStart = #atOnce then me.shake()
end

on stageMouseDown me
  if pStart = #onClick and inside(the clickLoc, sprite(spriteNum).rect) then me.shake()
end

on shake me
  pFramesLeft = pFrames
end

on exitFrame me
  if pStart = #always then
    reach = pPixels
  else
    -- A single shake dies away.
    reach = integer(float(pPixels) * pFramesLeft / max(pFrames, 1))
    pFramesLeft = max(pFramesLeft - 1, 0)
  end if
  me.shiftTo(point(random(2 * reach + 1), random(2 * reach + 1)) - reach - 1)
end

-- Moves by the change in the offset, so that other behaviors can move the sprite too.
on shiftTo me, shift
  if shift <> pShift then sprite(spriteNum).loc = sprite(spriteNum).loc + shift - pShift
  pShift = shift
end

on resetGame me
  if pShift <> point(0, 0) then sprite(spriteNum).loc = pHome
  pShift = point(0, 0)
  pFramesLeft = 0
  if pStart = #atOnce then me.shake()
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pPixels] = [#comment: "Pixels each way:", #format: #integer, #default: 4, #range: [#min: 1, #max: 40]]
  settings[#pStart] = [#comment: "Shake:", #format: #symbol, #default: #always, \
    #range: [#always, #atOnce, #onClick, #onMessage], #help: "The message is shake."]
  settings[#pFrames] = [#comment: "Frames:", #format: #integer, #default: 15, #range: [#min: 1, #max: 120], \
    #help: "How long a single shake lasts.", #showWhen: [#pStart: [#atOnce, #onClick, #onMessage]]]
  return settings
end

on getBehaviorTooltip me
  return "Makes a sprite tremble."
end

on getBehaviorDescription me
  return "Jiggles the sprite all the time, or gives it one shake that dies away: when it appears, when it is " & \
    "clicked, or when it is sent shake. It ends up where it would have been."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Shake on a sprite, such as an alarm clock."
end
