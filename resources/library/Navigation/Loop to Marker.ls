-- Sends the playhead back to a marker, for ever or so many times.

property spriteNum
property pMarker, pTimes
property pPlays, pFirstFrame, pLastFrame

on exitFrame me
  if the frame < sprite(spriteNum).endFrame then exit
  if pTimes > 0 then
    counter = me.findCounter()
    counter.pPlays = counter.pPlays + 1
    if counter.pPlays >= pTimes then
      (the actorList).deleteOne(counter)
      exit
    end if
  end if
  go to frame pMarker
end

-- A frame gets a new instance of its behavior at every visit, so the first stays in the actorList to keep count.
on findCounter me
  repeat with actor in the actorList
    if ilk(actor) <> #instance then next repeat
    if actor.script <> me.script then next repeat
    if actor.pLastFrame = the frame then return actor
  end repeat
  pLastFrame = the frame
  (the actorList).append(me)
  return me
end

-- Leaving the loop early, as by a button, forgets the count.
on stepFrame me
  if voidP(pFirstFrame) then pFirstFrame = the frame
  if the frame < pFirstFrame or the frame > pLastFrame then (the actorList).deleteOne(me)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pMarker] = [#comment: "Go back to:", #format: #marker, #default: #loop]
  settings[#pTimes] = [#comment: "Times to play:", #format: #integer, #default: 0, #range: [#min: 0, #max: 50], \
    #help: "Counts the first time through. 0 repeats for ever."]
  return settings
end

on getDropHints me
  return [#suits: ["frame"]]
end

on getBehaviorTooltip me
  return "Repeats the frames since a marker."
end

on getBehaviorDescription me
  return "Sends the playhead back to a marker, so that a stretch of animation repeats, for ever or a number of " & \
    "times before the movie goes on. With no markers it goes back to frame 1. Drop it on the Score's script " & \
    "channel, at the last frame of the stretch."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #script
end

on getRefusalReason me, spriteType, channel
  return "Loop to Marker belongs to a frame. Drop it on the Score's script channel."
end
