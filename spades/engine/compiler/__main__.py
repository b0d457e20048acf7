"""Writes engine.wasm. Numba lowers the kernel to LLVM, whose object file needs no linking.

Each export reads the frame: a word for its result, and then one for each argument.
"""

import os
import re
from inspect import signature
from typing import Any

# LLVM optimises later, for WebAssembly, so Numba must not do it for this processor.
os.environ.update(NUMBA_OPT="0", NUMBA_LOOP_VECTORIZE="0", NUMBA_CPU_NAME="generic")

import llvmlite.binding as llvm
from numba import njit, types

from spades.engine import kernel
from spades.engine.compiler import ENGINE, fingerprint
from spades.engine.compiler.dialect import OPTIONS, WORDS
from spades.engine.layout import FRAME
from spades.engine.position import Words

FEATURES = "+simd128,+sign-ext,+bulk-memory,+nontrapping-fptoint"
#: By annotation: Numba's type for an argument, and LLVM's.
KINDS = {int: (types.int64, "i64"), bool: (types.boolean, "i8"), Words: (WORDS, "ptr")}
#: Notes for a linker, and all that follows them, are dropped. This custom section starts them.
LINKING = re.compile(rb"\0.{5}\x07linking", re.DOTALL)


def lowered(name: str) -> Any:
    function = getattr(kernel, name)
    kinds = [KINDS[each.annotation] for each in signature(function).parameters.values()]
    given = tuple(kind for kind, _ in kinds)
    compiled = njit(given, no_cfunc_wrapper=True, **OPTIONS)(function)
    loads = "".join(
        f"%at{n} = getelementptr i64, ptr %frame, i32 {n}\n%a{n} = load {kind}, ptr %at{n}\n"
        for n, (_, kind) in enumerate(kinds, 1)
    )
    arguments = ", ".join(f"{kind} %a{n}" for n, (_, kind) in enumerate(kinds, 1))
    target = compiled.overloads[given].fndesc.llvm_func_name
    text = re.sub(r"target (triple|datalayout) = .*", "", compiled.inspect_llvm(given))
    # There is no C library, and WebAssembly has an instruction for this.
    text = text.replace("@sqrt(", "@llvm.sqrt.f64(")
    return llvm.parse_assembly(
        text + f'define void @{name}() "wasm-export-name"="{name}" {{\n'
        f"%frame = inttoptr i32 {FRAME} to ptr\n{loads}"
        f'%error = alloca ptr\ncall i32 @"{target}"(ptr %frame, ptr %error, {arguments})\n'
        "ret void\n}"
    )


def module() -> bytes:
    whole, *others = map(lowered, kernel.__all__)
    for each in others:
        whole.link_in(each)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple("wasm32-unknown-unknown").create_target_machine(
        features=FEATURES, opt=3, reloc="static", codemodel="small"
    )
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name not in kernel.__all__:
            each.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(2)
    options.loop_vectorization = options.slp_vectorization = options.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, options)
    # Numba makes a function again for each constant that it is called with.
    merging = llvm.create_new_module_pass_manager()
    merging.add_merge_functions_pass()
    for each in (merging, passes.getModulePassManager()):
        each.run(whole, passes)
    code = LINKING.split(machine.emit_object(whole))[0]
    section = b"\x06source" + fingerprint()
    return bytes([*code, 0, len(section), *section])


if __name__ == "__main__":
    (ENGINE / "engine.wasm").write_bytes(module())
