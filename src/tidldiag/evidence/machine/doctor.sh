#!/bin/sh
# Prints the facts that `tidldiag` needs to check a PC or a board for TIDL.
#
#   tidldiag doctor --script | ssh root@board sh | tidldiag
#
# It only reads: it writes no file, needs no root and imports none of TI's packages.
# Optional arguments: a folder to read in place of / (such as a mounted SD card), and the seconds that a probe may take.

# ---- Output

# Percent-encodes a value into $encoded, so that it stays one word whatever it holds.
encode() {
    rest=$1 encoded=
    while [ -n "$rest" ] && [ ${#encoded} -lt 300 ]; do
        letter=${rest%"${rest#?}"} rest=${rest#?}
        case $letter in
            [A-Za-z0-9_./+,@~-]) encoded=$encoded$letter ;;
            *) encoded=$encoded$(printf '%%%02X' $(($(printf %d "'$letter") & 255))) ;;
        esac
    done
    encoded=${encoded:--}${rest:+...}
}

# say KIND [NAME VALUE]...
say() {
    said=$1
    shift
    while [ $# -gt 1 ]; do
        encode "$2"
        said="$said $1=$encoded"
        shift 2
    done
    printf '%s\n' "$said"
}

not_checked() { say not-checked subject "$1" why "$2"; }

# Numbers the lines, which shows a reader whether any was lost.
number_lines() {
    number=0
    while IFS= read -r line; do
        number=$((number + 1))
        printf 'tidldiag-doctor: %s [%s %s]\n' "$line" "$role" $number
    done
}

# ---- Time limit

stop_with_children() {
    children=$(cat /proc/"$1"/task/*/children)
    kill -9 "$1"
    for child in $children; do stop_with_children "$child"; done
}

# probe SUBJECT FUNCTION. Nothing waits for a late probe, because one that is stuck in the kernel cannot be killed.
probe() {
    {
        sleep "$seconds" &
        timer=$!
        { ("$2") || not_checked "$1" failed; echo finished; kill -9 $timer; } &
        if wait $timer; then
            echo late
            stop_with_children $!
        fi
    } | {
        while IFS= read -r line; do
            case $line in
                finished) exit ;;
                late) break ;;
                *) printf '%s\n' "$line" ;;
            esac
        done
        not_checked "$1" timeout
    }
}

# ---- Helpers

first_line() { [ -r "$1" ] && head -n 1 "$1"; }
real_folder() { (cd -P -- "$1" && pwd); }
any_exists() { [ -e "$1" ]; }

# labels KIND FILE NAMES: reports the `NAME=value`, `name: value` or `#define NAME value` lines of a file.
labels() {
    [ -f "$2" ] || return 0
    [ -r "$2" ] || { not_checked "${2##*/}" unreadable; return; }
    sed -E 's/^[[:space:]]*(export|#define)?[[:space:]]*//' "$2" | grep -E "^($3)[[:space:]=:]" | head -n 12 |
        tr -d "\"'()\r" | tr '=:' '  ' | while read -r name value _; do
        say "$1" from "${2##*/}" name "$name" value "$value"
    done
}

report_file() {
    [ -e "$1" ] || return 0
    state=ok
    case $1 in *.out) [ -x "$1" ] || state=not-executable ;; esac
    [ -r "$1" ] || state=unreadable
    [ -s "$1" ] || state=empty
    say file name "${1##*/}" state $state
}

# Reports what the loader cannot find for a file. Only the loader runs, and not the file.
report_dependencies() {
    ldd "$1" 2>&1 | while read -r name second third fourth _; do
        case "$name $second $third $fourth" in
            *" => not found") say dependency of "${1##*/}" state missing name "$name" needed "" ;;
            *": "*": version "*) say dependency of "${1##*/}" state old name "${second%:}" \
                needed "$(printf %s "$fourth" | tr -cd 'A-Z0-9_.')" ;;
            "not a dynamic executable") # A program may be static, but a library may not.
                case $1 in *.so) [ -s "$1" ] && [ -r "$1" ] &&
                    say dependency of "${1##*/}" state unloadable name "" needed "" ;; esac ;;
            *": error while loading") say dependency of "${1##*/}" state unloadable name "" needed "" ;;
        esac
    done
    return 0
}

# ---- Either machine

find_role() {
    if grep -q 'ti,' "$root/proc/device-tree/compatible" || grep -qE '^(J7|AM[56])' "$root/sys/devices/soc0/family" ||
        any_exists "$root"/usr/lib/libtivision_apps.so*; then echo board; fi
}

# Without one of these, a probe would take what it cannot see for absent.
has_commands() {
    for name in grep head sed sleep tail tr uname; do
        command -v $name >/dev/null || { not_checked $name no-command; return 1; }
    done
}

report_system() { say system kernel "$(uname -s)" arch "$(uname -m)"; }

# Prints the first folder on Python's path that holds a package, which is the one that Python would import.
find_package() {
    printf '%s\n' "$folders" | while IFS= read -r folder; do
        [ -f "$folder/$1/__init__.py" ] && printf '%s\n' "$folder/$1" && break
    done
}

report_onnxruntime() {
    found=$(find_package onnxruntime) build=absent
    if [ -n "$found" ]; then
        set -- "$found"/capi/onnxruntime_pybind11_state*.so
        build=broken
        if [ -e "$1" ]; then
            grep -q TIDLExecutionProvider "$1"
            case $? in
                0) build=ti ;;
                1) build=stock ;;
                *) not_checked onnxruntime unreadable; return ;;
            esac
        fi
    fi
    say runtime name onnxruntime build $build path "$found"
    if [ $build = ti ] && [ "$role" = host ]; then report_dependencies "$1"; fi
}

report_other_runtimes() {
    found=$(find_package tflite_runtime) build=unknown
    grep -q '^Tag:.*-linux_' "$found"-*.dist-info/WHEEL && build=ti
    grep -q '^Tag:.*manylinux' "$found"-*.dist-info/WHEEL && build=stock
    grep -q get_TI_benchmark_data "$found/interpreter.py" && build=ti
    [ -n "$found" ] || build=absent
    say runtime name tflite_runtime build $build path "$found"
    found=$(find_package tvm) build=stock
    for part in relay/backend/contrib/tidl contrib/tidl relax/backend/tidl 3rdparty/x86_tidl_tools; do
        any_exists "$found/$part"* && build=ti
    done
    [ -n "$found" ] || build=absent
    say runtime name tvm build $build path "$found"
    for folder in "$found"/3rdparty/x86_tidl_tools/*; do
        if [ -n "$found" ] && [ -d "$folder" ]; then say wheel-tools name "${folder##*/}"; fi
    done
}

report_packages() {
    printf '%s\n' "$folders" | while IFS= read -r folder; do
        for name in onnxruntime_tidl onnxruntime onnxruntime_gpu tflite_runtime tvm dlr tidlruntime \
            tidl_tools_package numpy onnx protobuf; do
            for info in "$folder/$name"-[0-9]*-info; do
                [ -e "$info" ] || continue
                version=${info##*/"$name"-} version=${version%.*-info}
                release=$(sed -n 's|.*/tidl-tools/\([0-9_.]*\)/.*|\1|p' "$info/direct_url.json")
                say package name $name version "${version%%-*}" release "$release" in "$folder"
            done
        done
    done
}

report_python() {
    python=$(command -v python3) || { say python version "" path ""; return; }
    folders=$("$python" -B -c 'import sys
print("%d.%d.%d" % sys.version_info[:3])
print("\n".join(p for p in sys.path if p.startswith("/") and "\n" not in p))') || return
    say python version "$(printf '%s\n' "$folders" | head -n 1)" path "$python"
    folders=$(printf '%s\n' "$folders" | grep '^/')
    report_onnxruntime
    report_other_runtimes
    report_packages
}

# ---- The PC

report_cpu() {
    [ "$(uname -m)" = x86_64 ] || return 0
    flags=$(grep '^flags' "$root/proc/cpuinfo" | head -n 1)
    [ -n "$flags" ] || { not_checked cpu unreadable; return; }
    for name in avx avx2 fma; do
        case "$flags " in *" $name "*) state=present ;; *) state=absent ;; esac
        say cpu name $name state $state
    done
}

report_variables() {
    say variable name SOC value "${SOC-}"
    say variable name DEVICE value "${DEVICE-}"
    say variable name TIDL_TOOLS_PATH value "${TIDL_TOOLS_PATH-}"
    say variable name TIDL_RT_AVX_REF value "${TIDL_RT_AVX_REF-}"
    say variable name ARM64_GCC_PATH value "${ARM64_GCC_PATH-}"
    say variable name CGT7X_ROOT value "${CGT7X_ROOT-}"
}

holds_tools() { any_exists "$1"/libvx_tidl_rt* || any_exists "$1"/libtidl_* || any_exists "$1"/tidl_model_import*; }

report_library_path() {
    entries=${LD_LIBRARY_PATH-}: other=
    while [ -n "$entries" ]; do
        entry=${entries%%:*} entries=${entries#*:}
        [ -n "$entry" ] || continue
        if [ "$(real_folder "$entry")" = "$tools" ]; then
            if [ -n "$other" ]; then state=hidden; else state=first; fi
            say library-path state $state path "$other"
            return
        fi
        holds_tools "$entry" && other=${other:-$entry}
    done
    say library-path state absent path "$other"
}

report_tools() {
    tools=${TIDL_TOOLS_PATH-} state=ok
    if [ -z "$tools" ]; then state="unset"
    elif [ ! -d "$tools" ]; then state=missing
    elif [ ! -r "$tools" ] || [ ! -x "$tools" ]; then state=unreadable
    elif holds_tools "$tools"; then tools=$(real_folder "$tools")
    elif holds_tools "$tools/tidl_tools"; then state=parent
    else state=empty
    fi
    say tools-folder state $state path "$tools"
    [ $state = ok ] || return 0
    labels tools-label "$tools/version.txt" BRANCH
    labels tools-label "$tools/version.yaml" 'release_id|target_device'
    labels tools-label "$tools/device_config.cfg" 'DEVICE_NAME|MSMCSIZE_KB'
    for file in "$tools"/*.so* "$tools"/*.out "$tools"/device_config.cfg; do report_file "$file"; done
    say listed subject tools
    report_library_path
}

report_tools_dependencies() {
    tools=${TIDL_TOOLS_PATH-}
    [ -n "$tools" ] && holds_tools "$tools" && [ "$(uname -m)" = x86_64 ] || return 0
    command -v ldd >/dev/null || { not_checked libraries no-ldd; return; }
    export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$tools"
    for file in "$tools"/*tidl*.so "$tools"/*.out; do report_dependencies "$file"; done
}

report_shared_memory() {
    df -Pk "$root/dev/shm" | tail -n 1 | {
        read -r _ size _ free _
        case ${size:-x}${free:-x} in
            *[!0-9]*) not_checked /dev/shm unreadable ;;
            *) say shared-memory size_kb "$size" free_kb "$free" ;;
        esac
    }
}

# ---- The board

report_identity() {
    say board-label from device-tree name compatible value "$(tr '\000' ',' <"$root/proc/device-tree/compatible")"
    say board-label from soc0 name family value "$(first_line "$root/sys/devices/soc0/family")"
    for file in "$root"/usr/lib/libtivision_apps.so.*.*.* "$root"/var/lib/dpkg/info/ti-vision-apps-[0-9]*.list; do
        [ -e "$file" ] && say board-label from file-name name vision_apps value "${file##*/}"
    done
    labels board-label "$root/opt/edgeai-gst-apps/init_script.sh" 'EDGEAI_VERSION|EDGEAI_SDK_VERSION'
    labels board-label "$root/usr/include/processor_sdk/tidl_j7/arm-tidl/rt/inc/itidl_ti.h" \
        'TIDL_NET_VERSION(_FW_([0-9_]+|ACTIVE))?|C7X_FIRMWARE_VERSION'
    for file in "$root"/usr/lib/libti*.bkp "$root"/usr/lib/libvx_tidl*.bkp "$root"/lib/firmware/*/*c7x*.bkp \
        "$root"/lib/firmware/*/*/*c7x*.bkp; do
        [ -e "$file" ] && say backup path "${file#"$root"}"
    done
    say listed subject identity
}

report_processors() {
    [ -r "$root/sys/class" ] || { not_checked C7x unreadable; return; }
    for core in "$root"/sys/class/remoteproc/*; do
        [ -e "$core" ] || continue
        name=$(first_line "$core/name") && state=$(first_line "$core/state") || return
        firmware=$(first_line "$core/firmware") image=
        if [ -f "$root/lib/firmware/$firmware" ]; then
            image=$(readlink "$root/lib/firmware/$firmware") || image=$firmware
        fi
        say processor name "$name" state "$state" firmware "$firmware" image "$image"
    done
    say listed subject processors
    [ -r "$root/sys/bus/rpmsg/devices" ] || [ ! -e "$root/sys/bus/rpmsg" ] || { not_checked endpoints unreadable; return; }
    for endpoint in "$root"/sys/bus/rpmsg/devices/*rpmsg_chrdev*; do
        [ -e "$endpoint" ] || continue
        core=$(real_folder "$endpoint") core=${core##*/remoteproc/}
        say endpoint name "${endpoint##*/}" of "$(first_line "$root/sys/class/remoteproc/${core%%/*}/name")"
    done
    say listed subject endpoints
}

report_devices() {
    [ -r "$root/dev/dma_heap" ] || [ ! -e "$root/dev/dma_heap" ] || { not_checked heap unreadable; return; }
    for file in "$root"/dev/dma_heap/*; do
        if [ -r "$file" ]; then state=usable; else state=denied; fi
        [ -e "$file" ] && say heap name "${file##*/}" state $state
    done
    say listed subject heaps
    for file in "$root"/dev/mem "$root"/dev/remoteproc0 "$root"/dev/rpmsg_ctrl*; do
        state=denied
        [ -r "$file" ] && { [ -w "$file" ] || [ "${file##*/}" = remoteproc0 ]; } && state=usable
        [ -e "$file" ] && say device path "${file#"$root"}" state $state
    done
    say listed subject devices
}

report_libraries() {
    for file in "$root"/usr/lib/libti*.so "$root"/usr/lib/libvx_tidl*.so; do report_file "$file"; done
    say listed subject libraries
}

# ---- The order of the probes is the order in which to fix what they find.

main() {
    set +euf
    export LC_ALL=C
    unset CDPATH IFS
    root=${1-} root=${root%/} seconds=${2:-20} role=host
    [ "$(probe role find_role)" = board ] && role=board
    {
        say begin format 1
        has_commands || { say end; exit; }
        probe system report_system
        if [ $role = board ]; then
            probe identity report_identity
            probe C7x report_processors
            probe devices report_devices
            probe libraries report_libraries
            probe Python report_python
        else
            probe cpu report_cpu
            probe Python report_python
            probe variables report_variables
            probe tools report_tools
            probe libraries report_tools_dependencies
            probe /dev/shm report_shared_memory
        fi
        say end
    } | number_lines
}

# The shell has read the whole script by now, so no probe can consume it from standard input.
main "$@" </dev/null 2>/dev/null
