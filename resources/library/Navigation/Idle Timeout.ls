-- Goes to a marker when nobody has touched the mouse or a key for a while.
-- It has no mouse or key handlers, so it takes no click away from a button.

global gVisits  -- the places that were left, for Back Button

property spriteNum
property pSeconds, pMarker
property pStart  -- the earliest that the wait can have begun, in ticks; there are 60 a second
property pClock

on beginSprite me
  pStart = the ticks
  -- A timeout keeps real time at any tempo, even while the playhead waits.
  pClock = timeout("Idle Timeout" && spriteNum && pSeconds).new(100, #checkIdleTime, me)
end

on endSprite me
  pClock.forget()
end

on checkIdleTime me
  if the mouseDown or the keyPressed <> EMPTY then pStart = the ticks
  if min(the ticks - pStart, the lastEvent) < pSeconds * 60 then exit

  pStart = the ticks
  gVisits = []  -- the next visitor has nowhere to go back to
  go to frame pMarker
end


on getPropertyDescriptionList me
  firstMarker = #loop
  markers = the markerList
  if markers.count > 0 then firstMarker = markers[1]

  settings = [:]
  settings[#pSeconds] = [#comment: "Seconds:", #format: #integer, #default: 30, #range: [#min: 1, #max: 600], \
    #help: "Moving the pointer, a click or a key starts the wait again."]
  settings[#pMarker] = [#comment: "Then go to:", #format: #marker, #default: firstMarker]
  return settings
end

on getBehaviorTooltip me
  return "Goes to a marker when the movie is left alone."
end

on getBehaviorDescription me
  return "Sends the playhead to a marker after so many seconds without the pointer or the keys being used, as a " & \
    "kiosk returns to its opening scene when a visitor walks away. It counts for as long as its sprite lasts, so " & \
    "drop it on a scene's background."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Idle Timeout counts for as long as a sprite lasts. Drop it on the scene's background."
end
