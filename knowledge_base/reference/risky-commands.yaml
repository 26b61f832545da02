# People paste snippets. When one holds such a command, the first sentence of its step must use one of the words.
# `finds` is a regular expression for the snippet.
- does: deletes files
  finds: '\b(?:rm|rmdir|shred|truncate)\s|\s-delete\b|\brmtree\(|\bos\.(?:remove|unlink)\(|\.unlink\(|\bgit (?:clean|reset --hard)|\bdocker (?:rmi?|\w+ prune)\b'
  words: [delet, remov, empt, eras]
- does: overwrites data
  finds: '\bsed (?:-\w+ )*-i|\bdd\s.*\bof=|\bmkfs|\bgit (?:checkout --|restore) |\b(?:cp|mv|ln -\w*f\w*)\s.*\s/(?:lib|usr|opt|boot|etc)/|>\s*/(?:etc|boot|lib|usr)/|update_target\.sh'
  words: [overwrit, replac, eras]
- does: empties the model's artifacts folder
  finds: '\b(?:onnxrt_ep|tflrt_delegate|basic_example)\.py\b.*\s(?:-[cd]|--compile|--disable_offload)\b'
  words: [empt, delet, overwrit]
- does: downloads or installs software
  finds: '\b(?:wget|curl)\s|\bgit clone\b|\bpip3?x? (?:un)?install\b|\bapt(?:-get)? (?:install|remove)\b|\bdocker (?:pull|build)\b|\bsetup\.sh\b'
  words: [download, install]
- does: restarts the machine, or stops a process or a core
  finds: '(?m)(?:^|[;&|]|sudo)\s*(?:reboot|shutdown|poweroff|p?kill|killall)\b|\bsystemctl (?:stop|restart)\b|\becho stop\b'
  words: [reboot, restart, stop, kill]
- does: deletes the TIDL tools that it finds, or replaces Python packages
  finds: '\bsetup(?:_verbose|_runner_pc)?\.sh\b'
  words: [delet, replac, renam, new folder]
- does: renames a file or folder
  finds: '(?<![\w-])mv\s|\bos\.rename\(|\bshutil\.move\('
  words: [renam, move]
- does: changes the owner of files
  finds: '\bchown\s'
  words: [owner]
- does: loads or unloads a kernel module
  finds: '\b(?:modprobe|insmod|rmmod)\s|\binit_script\.sh'
  words: [module]
- does: changes the board's clocks
  finds: '\bk3conf set\b|\binit_script\.sh'
  words: [clock]
- does: changes the set-up of the cameras
  finds: '\bsetup_cameras\.sh|\bmedia-ctl\s.*--set'
  words: [set up, reset]
- does: gives the container full control of the machine
  finds: '--privileged\b'
  words: [full control]
