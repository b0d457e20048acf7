;; One layer of a network at a time, in the same whole numbers as spades/bots/learned/native.py.
;; Weights and hidden values are 16 bits wide here. Sizes of hidden layers are multiples of 8.
(module
  (memory (export "memory") 1)

  ;; The first layer: add up the weight rows of the input bits that are set.
  (func (export "first")
    (param $rows i32) (param $from i32) (param $to i32) (param $inputs i32) (param $outputs i32)
    (param $weights i32) (param $biases i32) (param $shift i32) (param $ceiling i32)
    (local $size i32) (local $at i32) (local $base i32) (local $row i32) (local $word i64)
    (local.set $size (i32.shl (local.get $outputs) (i32.const 1)))
    (loop $each_row
      (local.set $at (i32.const 0))
      (loop $each_bias
        (i32.store16 (i32.add (local.get $to) (local.get $at))
          (i32.load (i32.add (local.get $biases) (i32.shl (local.get $at) (i32.const 1)))))
        (br_if $each_bias (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 2))) (local.get $size))))
      (local.set $base (i32.const 0))
      (loop $each_word
        (local.set $word (i64.load (local.get $from)))
        (block $spent (loop $each_bit
          (br_if $spent (i64.eqz (local.get $word)))
          (local.set $row (i32.add (local.get $weights) (i32.mul (local.get $size)
            (i32.add (local.get $base) (i32.wrap_i64 (i64.ctz (local.get $word)))))))
          (local.set $at (i32.const 0))
          (loop $each_eight
            (v128.store (i32.add (local.get $to) (local.get $at))
              (i16x8.add (v128.load (i32.add (local.get $to) (local.get $at)))
                         (v128.load (i32.add (local.get $row) (local.get $at)))))
            (br_if $each_eight (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $size))))
          (local.set $word (i64.and (local.get $word) (i64.sub (local.get $word) (i64.const 1))))
          (br $each_bit)))
        (local.set $from (i32.add (local.get $from) (i32.const 8)))
        (br_if $each_word (i32.lt_u (local.tee $base (i32.add (local.get $base) (i32.const 64))) (local.get $inputs))))
      (local.set $at (i32.add (local.get $to) (local.get $size)))
      (loop $each_clamp
        (v128.store (local.get $to)
          (i16x8.min_s (i16x8.splat (local.get $ceiling))
            (i16x8.max_s (v128.const i64x2 0 0) (i16x8.shr_s (v128.load (local.get $to)) (local.get $shift)))))
        (br_if $each_clamp (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $at))))
      (br_if $each_row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

  ;; A later layer. A ceiling of 0 marks the last, whose outputs are 32 bits and not clamped.
  (func (export "later")
    (param $rows i32) (param $from i32) (param $to i32) (param $inputs i32) (param $outputs i32)
    (param $weights i32) (param $biases i32) (param $shift i32) (param $ceiling i32)
    (local $end i32) (local $at i32) (local $weight i32) (local $output i32) (local $sum i32) (local $sums v128)
    (loop $each_row
      (local.set $end (i32.add (local.get $from) (i32.shl (local.get $inputs) (i32.const 1))))
      (local.set $weight (local.get $weights))
      (local.set $output (i32.const 0))
      (loop $each_output
        (local.set $sums (v128.load32_zero (i32.add (local.get $biases) (i32.shl (local.get $output) (i32.const 2)))))
        (local.set $at (local.get $from))
        (loop $each_eight
          (local.set $sums (i32x4.add (local.get $sums)
            (i32x4.dot_i16x8_s (v128.load (local.get $at)) (v128.load (local.get $weight)))))
          (local.set $weight (i32.add (local.get $weight) (i32.const 16)))
          (br_if $each_eight (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
        (local.set $sum (i32.shr_s
          (i32.add (i32.add (i32x4.extract_lane 0 (local.get $sums)) (i32x4.extract_lane 1 (local.get $sums)))
                   (i32.add (i32x4.extract_lane 2 (local.get $sums)) (i32x4.extract_lane 3 (local.get $sums))))
          (local.get $shift)))
        (if (local.get $ceiling)
          (then
            (local.set $sum (select (local.get $sum) (i32.const 0) (i32.gt_s (local.get $sum) (i32.const 0))))
            (i32.store16 (local.get $to)
              (select (local.get $sum) (local.get $ceiling) (i32.lt_s (local.get $sum) (local.get $ceiling))))
            (local.set $to (i32.add (local.get $to) (i32.const 2))))
          (else
            (i32.store (local.get $to) (local.get $sum))
            (local.set $to (i32.add (local.get $to) (i32.const 4)))))
        (br_if $each_output (i32.lt_u (local.tee $output (i32.add (local.get $output) (i32.const 1))) (local.get $outputs))))
      (local.set $from (local.get $end))
      (br_if $each_row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
