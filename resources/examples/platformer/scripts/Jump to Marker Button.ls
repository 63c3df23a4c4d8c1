-- Sends the playhead to a marker when this sprite is clicked.
-- Sends: isDisabled.

global gJumpTime  -- when any of these buttons last jumped
global gVisits    -- the places that were left, for Back Button

property spriteNum
property pMarker, pAction
property pIsHeld  -- a press began on this sprite, and has not ended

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
  if not pIsHeld then exit
  pIsHeld = FALSE
  me.letOthersFinish()

  if voidP(gVisits) then gVisits = []
  if pAction = #go then gVisits.append([#frame: the frame, #movie: the movieName])
  gJumpTime = the milliseconds
  case pAction of
    #playAndReturn: play frame pMarker
    #returnFromPlay: play done
    otherwise: go to frame pMarker
  end case
  gJumpTime = the milliseconds  -- again, because a transition takes time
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
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next]
  settings[#pAction] = [#comment: "Action:", #format: #symbol, #default: #go, \
    #range: [#go, #playAndReturn, #returnFromPlay], \
    #help: "Play and return remembers this frame. A button set to Return from play comes back to it, and ignores its marker."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Go"], #suits: ["Button", "Push Button"]]
end

on getBehaviorTooltip me
  return "Makes a button that goes to a marker."
end

on getBehaviorDescription me
  return "A click on this sprite sends the playhead to the chosen marker. The press and the release must both be " & \
    "on it, and a double tap counts once. It works on any picture, and with Push Button in either order."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Jump to Marker Button waits for a click. Drop it on the sprite that should be clicked."
end
