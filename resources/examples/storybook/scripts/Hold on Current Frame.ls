-- Keeps the playhead on this frame. Sprites still get their frame events, so a whole game can live here.

on exitFrame me
  go to the frame
end


on getDropHints me
  return [#suits: ["frame"]]
end

on getBehaviorTooltip me
  return "Keeps the playhead on one frame while the movie goes on running."
end

on getBehaviorDescription me
  return "Holds the playhead on this frame until something sends it elsewhere. Sprites keep moving and still answer " & \
    "the mouse, so this is how a game or a menu stays on the Stage. Drop it on the Score's script channel."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #script
end

on getRefusalReason me, spriteType, channel
  return "Hold on Current Frame belongs to a frame. Drop it on the Score's script channel."
end
