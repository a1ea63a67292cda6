# Return the words without any that is the same as the one just before it.
title: "No repeats"
call: true
