-- Keeps the playhead on this frame until a click or a key.

property spriteNum
property pWaitsFor, pGoesToMarker, pMarker
property pIsOver  -- what it was waiting for has come

-- A frame hears the clicks and keys that no sprite has taken, so buttons still work.
on mouseDown me
  if pWaitsFor <> #key then me.endWait()
  pass
end

on keyDown me
  if pWaitsFor <> #click and not the keyIsRepeat then me.endWait()
  pass
end

on endWait me
  if the frame = sprite(spriteNum).endFrame then pIsOver = TRUE
end

on exitFrame me
  if the frame < sprite(spriteNum).endFrame then exit
  if pIsOver then
    pIsOver = FALSE
    if pGoesToMarker then go to frame pMarker
  else
    go to the frame
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pWaitsFor] = [#comment: "Wait for:", #format: #symbol, #default: #clickOrKey, \
    #range: [#clickOrKey, #click, #key]]
  settings[#pGoesToMarker] = [#comment: "Then go to a marker:", #format: #boolean, #default: FALSE, \
    #help: "When this is off, the movie goes on to the next frame."]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pGoesToMarker: TRUE]]
  return settings
end

on getDropHints me
  return [#suits: ["frame"]]
end

on getBehaviorTooltip me
  return "Waits on one frame for a click or a key."
end

on getBehaviorDescription me
  return "Holds the playhead until the Stage is clicked or a key is pressed, and then lets it go on or sends " & \
    "it to a marker. Sprites keep moving, and a click on a button is left to that button. Drop it on the Score's " & \
    "script channel; stretched over several frames, it waits at the last."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #script
end

on getRefusalReason me, spriteType, channel
  return "Wait for Click or Key belongs to a frame. Drop it on the Score's script channel."
end
