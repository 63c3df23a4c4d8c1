-- Returns to where the playhead was before the latest jump.
-- Sends: setEnabled, isDisabled.

global gJumpTime  -- when any button last jumped
global gVisits    -- the places that were left, for Back Button

property spriteNum
property pIsHeld, pWasUsable

on beginSprite me
  pWasUsable = TRUE
  sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on prepareFrame me
  isUsable = (me.latestVisit() > 0)
  if isUsable = pWasUsable then exit
  pWasUsable = isUsable
  sprite(spriteNum).cursor = 0
  if isUsable then sprite(spriteNum).cursor = 280
  sendSprite(spriteNum, #setEnabled, isUsable)
end

-- The position of the latest visit that was not to this very frame, or 0.
on latestVisit me
  if voidP(gVisits) then return 0
  repeat with position = gVisits.count down to 1
    if gVisits[position] <> [#frame: the frame, #movie: the movieName] then return position
  end repeat
  return 0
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
  position = me.latestVisit()
  if not pIsHeld or position = 0 then exit
  pIsHeld = FALSE
  visit = gVisits[position]
  repeat while gVisits.count >= position
    gVisits.deleteAt(gVisits.count)
  end repeat
  me.letOthersFinish()

  gJumpTime = the milliseconds
  if visit[#movie] = the movieName then
    go(visit[#frame])
  else
    go(visit[#frame], visit[#movie])
  end if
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


on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Back"], #suits: ["Button", "Back"]]
end

on getBehaviorTooltip me
  return "Makes a button that retraces the jumps made so far."
end

on getBehaviorDescription me
  return "A click returns to the frame that was left at the latest jump, and further clicks go further back, " & \
    "as in a web browser. It retraces the Library's jump buttons and Go to Marker on Key, also between movies. " & \
    "With nowhere to go back to, a Push Button on the same sprite shows as disabled."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Back Button waits for a click. Drop it on the sprite that should be clicked."
end
