-- Sends the playhead to a marker when a key is pressed.

global gVisits  -- the places that were left, for Back Button

property pKey, pMarker

-- Unlike keyDown, stageKeyDown comes to every sprite.
on stageKeyDown me
  if the keyName <> pKey or the keyIsRepeat then exit
  -- What is typed into a field is not a command.
  if the keyboardFocusSprite > 0 and charToNum(the key) >= 32 then exit

  if voidP(gVisits) then gVisits = []
  gVisits.append([#frame: the frame, #movie: the movieName])
  go to frame pMarker
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pKey] = [#comment: "Key:", #format: #key, #default: "space"]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Goes to a marker when a key is pressed."
end

on getBehaviorDescription me
  return "Sends the playhead to a marker when the chosen key is pressed. Holding the key down counts once, and " & \
    "letters typed into a field do not count. It listens for as long as its sprite lasts, so drop it on a " & \
    "scene's background, once for each key."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Go to Marker on Key listens for as long as a sprite lasts. Drop it on the scene's background."
end
