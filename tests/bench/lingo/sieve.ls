on startMovie
  found = 0
  repeat with round = 1 to 10
    flags = []
    repeat with i = 1 to 300000
      flags[i] = TRUE
    end repeat
    repeat with i = 2 to 300000
      if flags[i] then
        found = found + 1
        k = i + i
        repeat while k <= 300000
          flags[k] = FALSE
          k = k + i
        end repeat
      end if
    end repeat
  end repeat
  put found
end
