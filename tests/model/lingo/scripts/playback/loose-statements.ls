--= frames 2
--= sprite 0 1 2 - 0 0 Old
--= behavior Old
put the frame
go to the frame
-- expect: 1
-- expect: 1
