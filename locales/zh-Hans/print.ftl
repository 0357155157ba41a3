print-description = 可打印的逻辑谜题，答案另页附上。

print-operations = 运算
print-count = 数量（1到{ $most }）
print-title = 标题（选填）
print-make = 生成练习纸
print-another = 新建练习纸
print-not-on-paper = { $mode }无法在纸上玩。

print-per-page = 每页题数
print-language = 练习纸的语言
print-paper = 纸张
print-paper-a4 = A4
print-paper-letter = Letter
print-summary = 共{ $count }道题，答案另页附后。
print-no-answers = 共{ $count }道题。题包的制作者可以打印答案。
print-left-out = 另有{ $count }道题无法在纸上玩，已略去。
print-some-answers = 来自别人题包的题目在这里不附答案。
print-with-answers = 附上答案
print-with-answers-detail = 仅供老师使用。
print-no-code = 有些练习纸上的题目放不进一个二维码，所以没有二维码。可以试试减少每页题数。
print-not-kept = 要收到这份练习纸的答卷，请保存它的网址，以后再打开。
print-open-pack = 作为题包打开
print-no-answer = 解出这道题后，才会附上答案。

print-name = 姓名
print-date = 日期
print-answers = { $title }：答案
print-task-cages = 在每行、每列中填入1到{ $size }各一次，使每个粗线数笼都符合它的线索。
print-task-hidden-operators = 在每行、每列中填入1到{ $size }各一次。每个粗线数笼用 +、−、× 或 ÷ 算出所标的数；− 和 ÷ 只用于两格。
print-task-crossnumber = 每格填一个数字，使每个答案都符合它的线索。答案都不以0开头。
print-task-match = 剪下方块，保持字母正立，拼成一个正方形，使每个方程都对着它的答案。
print-task-crossword = 解出每个方程中的 n，把它的各位数字填入格子。
