-- Keeps the playhead on this frame for a while.

property spriteNum
property pSeconds, pGoesToMarker, pMarker
property pStart  -- when the wait began, or VOID

on enterFrame me
  if voidP(pStart) and the frame = sprite(spriteNum).endFrame then pStart = the milliseconds
end

on exitFrame me
  if voidP(pStart) then exit
  if the milliseconds - pStart < pSeconds * 1000 then
    go to the frame
  else
    pStart = VOID
    if pGoesToMarker then go to frame pMarker
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSeconds] = [#comment: "Seconds:", #format: #float, #default: 2.0, \
    #range: [#min: 0, #max: 120, #increment: 0.5]]
  settings[#pGoesToMarker] = [#comment: "Then go to a marker:", #format: #boolean, #default: FALSE, \
    #help: "When this is off, the movie goes on to the next frame."]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pGoesToMarker: TRUE]]
  return settings
end

on getDropHints me
  return [#suits: ["frame"]]
end

on getBehaviorTooltip me
  return "Waits on one frame for some seconds."
end

on getBehaviorDescription me
  return "Holds the playhead for a number of real seconds, at any tempo, and then lets it go on or sends it to " & \
    "a marker. Unlike a wait in the tempo channel, it lets behaviors keep their sprites moving. Drop it on the " & \
    "Score's script channel; stretched over several frames, it waits at the last."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #script
end

on getRefusalReason me, spriteType, channel
  return "Hold for Seconds belongs to a frame. Drop it on the Score's script channel."
end
