-- Opens another movie when this sprite is clicked.
-- Sends: isDisabled.

global gJumpTime  -- when any button last jumped
global gVisits    -- the places that were left, for Back Button

property spriteNum
property pMovie, pMarker
property pIsHeld

on beginSprite me
  if not sendSprite(spriteNum, #isDisabled) then sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  -- The second half of a double tap would land on the next scene, and skip it.
  isTooSoon = integerP(gJumpTime) and abs(the milliseconds - gJumpTime) < 400
  pIsHeld = not isTooSoon and not sendSprite(spriteNum, #isDisabled)
end

on mouseUpOutside me
  pIsHeld = FALSE
end

on mouseUp me
  if not pIsHeld or pMovie = EMPTY then exit
  pIsHeld = FALSE
  me.letOthersFinish()

  if voidP(gVisits) then gVisits = []
  gVisits.append([#frame: the frame, #movie: the movieName])
  gJumpTime = the milliseconds
  if pMarker = EMPTY then
    go(1, pMovie)
  else
    go(pMarker, pMovie)
  end if
  gJumpTime = the milliseconds  -- again, because opening a movie takes time
end

-- The jump may end this sprite, so the behaviors after this one get the click now instead of later.
on letOthersFinish me
  behaviors = sprite(spriteNum).scriptInstanceList
  repeat with i = behaviors.getPos(me) + 1 to behaviors.count
    call(#mouseUp, [behaviors[i]])
  end repeat
  stopEvent
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pMovie] = [#comment: "Movie:", #format: #string, #default: EMPTY, \
    #help: "The name of a movie that is saved in the same folder as this one.", #required: TRUE]
  settings[#pMarker] = [#comment: "Marker in it:", #format: #string, #default: EMPTY, \
    #help: "Left empty, that movie starts at frame 1."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Open"], #suits: ["Button"]]
end

on getBehaviorTooltip me
  return "Makes a button that opens another movie."
end

on getBehaviorDescription me
  return "A click on this sprite leaves this movie and plays another that is saved beside it, from its start " & \
    "or from one of its markers. Global variables, such as the score, carry over, and a Back Button there " & \
    "returns here."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Jump to Movie Button waits for a click. Drop it on the sprite that should be clicked."
end
