package collision.lesson2;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Rect;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from RectLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 2: two rectangles")
class RectCollisionTest {
  @Nested
  @DisplayName("Step 1: A miss on the left")
  class Step1 {
    @Test
    @DisplayName("1.1 Rectangle a is left of b, with a gap")
    void rectangleAIsLeftOfBWithAGap() {
      Rect a = new Rect(20, 110, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.2 Rectangle a overlaps the left side of b")
    void rectangleAOverlapsTheLeftSideOfB() {
      Rect a = new Rect(60, 110, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.3 A tall, thin a is left of b")
    void aTallThinAIsLeftOfB() {
      Rect a = new Rect(60, 60, 20, 160);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.4 A long, flat a reaches b from the left")
    void aLongFlatAReachesBFromTheLeft() {
      Rect a = new Rect(-90, 130, 200, 10);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.5 A big a is left of a small b")
    void aBigAIsLeftOfASmallB() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(240, 110, 40, 50);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.6 A big a overlaps a small b")
    void aBigAOverlapsASmallB() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(200, 110, 40, 50);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.7 Tall ones overlapping, far to the right")
    void tallOnesOverlappingFarToTheRight() {
      Rect a = new Rect(500, 110, 40, 90);
      Rect b = new Rect(520, 10, 30, 150);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.8 Wide ones overlapping, far down")
    void wideOnesOverlappingFarDown() {
      Rect a = new Rect(10, 500, 150, 30);
      Rect b = new Rect(110, 510, 90, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.9 Side by side, with a gap")
    void sideBySideWithAGap() {
      Rect a = new Rect(-26.5, 190, 78, 31);
      Rect b = new Rect(62.5, 178, 69, 125);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.10 Side by side, with a gap")
    void sideBySideWithAGap2() {
      Rect a = new Rect(170.5, 47, 114, 144);
      Rect b = new Rect(301.5, 9, 39, 130);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.11 Two rectangles, overlapping")
    void twoRectanglesOverlapping() {
      Rect a = new Rect(-144.5, 207.25, 117, 90);
      Rect b = new Rect(-123.5, 123.25, 76, 152);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.12 Side by side, with a gap")
    void sideBySideWithAGap3() {
      Rect a = new Rect(63.5, 118.25, 141, 28);
      Rect b = new Rect(224.5, 90.25, 121, 137);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.13 Side by side, with a gap")
    void sideBySideWithAGap4() {
      Rect a = new Rect(95, 163.25, 57, 58);
      Rect b = new Rect(174, 196.25, 34, 66);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.14 Side by side, with a gap")
    void sideBySideWithAGap5() {
      Rect a = new Rect(-85.5, 42.25, 131, 56);
      Rect b = new Rect(74.5, 24.25, 99, 136);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.15 Two rectangles, overlapping")
    void twoRectanglesOverlapping2() {
      Rect a = new Rect(194.5, 69.25, 154, 105);
      Rect b = new Rect(290.5, 65.25, 124, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.16 Two rectangles, overlapping")
    void twoRectanglesOverlapping3() {
      Rect a = new Rect(-254, 478, 131, 138);
      Rect b = new Rect(-154, 388, 93, 126);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.17 Side by side, with a gap")
    void sideBySideWithAGap6() {
      Rect a = new Rect(-79, 259, 118, 97);
      Rect b = new Rect(110, 302, 61, 102);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.18 Two rectangles, overlapping")
    void twoRectanglesOverlapping4() {
      Rect a = new Rect(248, 173, 72, 27);
      Rect b = new Rect(270, 122, 105, 92);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.19 Two rectangles, overlapping")
    void twoRectanglesOverlapping5() {
      Rect a = new Rect(134, -113, 66, 131);
      Rect b = new Rect(164, -101, 25, 52);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.20 Two rectangles, overlapping")
    void twoRectanglesOverlapping6() {
      Rect a = new Rect(211.5, 58, 144, 139);
      Rect b = new Rect(333.5, -60, 154, 156);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 2: A miss on the right")
  class Step2 {
    @Test
    @DisplayName("2.1 Rectangle a is right of b, with a gap")
    void rectangleAIsRightOfBWithAGap() {
      Rect a = new Rect(240, 110, 40, 50);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.2 Rectangle a overlaps the right side of b")
    void rectangleAOverlapsTheRightSideOfB() {
      Rect a = new Rect(200, 110, 40, 50);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.3 A big a is right of a small b")
    void aBigAIsRightOfASmallB() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(20, 110, 60, 40);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.4 A big a overlaps a small b")
    void aBigAOverlapsASmallB() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(60, 110, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.5 Rectangle a is right of a tall, thin b")
    void rectangleAIsRightOfATallThinB() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(60, 60, 20, 160);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.6 A long, flat b reaches a from the left")
    void aLongFlatBReachesAFromTheLeft() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(-90, 130, 200, 10);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.7 Two rectangles, overlapping")
    void twoRectanglesOverlapping() {
      Rect a = new Rect(207, -130, 30, 134);
      Rect b = new Rect(152, -116, 84, 61);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.8 Two rectangles, overlapping")
    void twoRectanglesOverlapping2() {
      Rect a = new Rect(301, 240, 35, 121);
      Rect b = new Rect(283, 286, 48, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.9 Two rectangles, overlapping")
    void twoRectanglesOverlapping3() {
      Rect a = new Rect(112, -52, 141, 155);
      Rect b = new Rect(58, 37, 139, 143);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.10 Side by side, with a gap")
    void sideBySideWithAGap() {
      Rect a = new Rect(333.5, -131, 123, 127);
      Rect b = new Rect(289.5, -57, 25, 88);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.11 Two rectangles, overlapping")
    void twoRectanglesOverlapping4() {
      Rect a = new Rect(-149.5, -74.75, 60, 27);
      Rect b = new Rect(-258.5, -120.75, 157, 137);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.12 Side by side, with a gap")
    void sideBySideWithAGap2() {
      Rect a = new Rect(38.5, -21, 51, 145);
      Rect b = new Rect(-67.5, -24, 97, 88);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.13 Side by side, with a gap")
    void sideBySideWithAGap3() {
      Rect a = new Rect(-119.5, -20, 65, 154);
      Rect b = new Rect(-209.5, 79, 79, 62);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.14 Side by side, with a gap")
    void sideBySideWithAGap4() {
      Rect a = new Rect(-137, -7.75, 30, 40);
      Rect b = new Rect(-204, -54.75, 50, 101);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.15 Side by side, with a gap")
    void sideBySideWithAGap5() {
      Rect a = new Rect(385.5, 164, 130, 104);
      Rect b = new Rect(272.5, 87, 36, 156);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.16 Two rectangles, overlapping")
    void twoRectanglesOverlapping5() {
      Rect a = new Rect(-68.5, 38, 126, 23);
      Rect b = new Rect(-100.5, -49, 141, 95);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.17 Two rectangles, overlapping")
    void twoRectanglesOverlapping6() {
      Rect a = new Rect(388, -11, 73, 41);
      Rect b = new Rect(363, -27, 69, 29);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.18 Side by side, with a gap")
    void sideBySideWithAGap6() {
      Rect a = new Rect(91, -130, 146, 43);
      Rect b = new Rect(-85, -141, 154, 58);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 3: Above, below and the rest")
  class Step3 {
    @Test
    @DisplayName("3.1 One above the other, with a gap")
    void oneAboveTheOtherWithAGap() {
      Rect a = new Rect(120, 40, 70, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.2 A wide one below, with a gap")
    void aWideOneBelowWithAGap() {
      Rect a = new Rect(80, 200, 160, 30);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.3 Overlapping at the top")
    void overlappingAtTheTop() {
      Rect a = new Rect(130, 20, 30, 100);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.4 Overlapping at the bottom")
    void overlappingAtTheBottom() {
      Rect a = new Rect(80, 160, 160, 30);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.5 Top-left corner overlapping")
    void topLeftCornerOverlapping() {
      Rect a = new Rect(60, 70, 60, 50);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.6 Top-right corner overlapping")
    void topRightCornerOverlapping() {
      Rect a = new Rect(200, 70, 60, 50);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.7 Off a corner, with a gap both ways")
    void offACornerWithAGapBothWays() {
      Rect a = new Rect(240, 200, 50, 30);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.8 One inside the other")
    void oneInsideTheOther() {
      Rect a = new Rect(170, 140, 30, 20);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.9 A plus shape: no corner is inside the other")
    void aPlusShapeNoCornerIsInsideTheOther() {
      Rect a = new Rect(140, 60, 30, 160);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.10 The same rectangle twice")
    void theSameRectangleTwice() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.11 Tiny ones, overlapping")
    void tinyOnesOverlapping() {
      Rect a = new Rect(-0.5, -0.5, 0.75, 0.75);
      Rect b = new Rect(0.125, 0.125, 0.5, 0.25);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.12 Tiny ones, with a gap")
    void tinyOnesWithAGap() {
      Rect a = new Rect(0.125, 0.125, 0.5, 0.25);
      Rect b = new Rect(0.25, 0.5, 0.5, 0.25);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.13 One above the other, with a gap")
    void oneAboveTheOtherWithAGap2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(120, 40, 70, 40);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.14 A wide one below, with a gap")
    void aWideOneBelowWithAGap2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(80, 200, 160, 30);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.15 Overlapping at the top")
    void overlappingAtTheTop2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(130, 20, 30, 100);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.16 Overlapping at the bottom")
    void overlappingAtTheBottom2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(80, 160, 160, 30);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.17 Top-left corner overlapping")
    void topLeftCornerOverlapping2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(60, 70, 60, 50);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.18 Top-right corner overlapping")
    void topRightCornerOverlapping2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(200, 70, 60, 50);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.19 Off a corner, with a gap both ways")
    void offACornerWithAGapBothWays2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(240, 200, 50, 30);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.20 One inside the other")
    void oneInsideTheOther2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(170, 140, 30, 20);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.21 A plus shape: no corner is inside the other")
    void aPlusShapeNoCornerIsInsideTheOther2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(140, 60, 30, 160);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.22 Tiny ones, overlapping")
    void tinyOnesOverlapping2() {
      Rect a = new Rect(0.125, 0.125, 0.5, 0.25);
      Rect b = new Rect(-0.5, -0.5, 0.75, 0.75);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.23 Tiny ones, with a gap")
    void tinyOnesWithAGap2() {
      Rect a = new Rect(0.25, 0.5, 0.5, 0.25);
      Rect b = new Rect(0.125, 0.125, 0.5, 0.25);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.24 One above the other, with a gap")
    void oneAboveTheOtherWithAGap3() {
      Rect a = new Rect(181, 263, 31, 106);
      Rect b = new Rect(131, 189, 68, 52);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.25 One inside the other")
    void oneInsideTheOther3() {
      Rect a = new Rect(-42, 106, 11, 19);
      Rect b = new Rect(-85, 19, 115, 128);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.26 One inside the other")
    void oneInsideTheOther4() {
      Rect a = new Rect(-173, 271, 85, 140);
      Rect b = new Rect(-131, 381, 16, 18);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.27 One above the other, with a gap")
    void oneAboveTheOtherWithAGap4() {
      Rect a = new Rect(-33, -31, 91, 98);
      Rect b = new Rect(-21, 85, 25, 55);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.28 One above the other, with a gap")
    void oneAboveTheOtherWithAGap5() {
      Rect a = new Rect(402, 369, 27, 116);
      Rect b = new Rect(397, 182, 30, 120);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.29 One inside the other")
    void oneInsideTheOther5() {
      Rect a = new Rect(-83.5, 336.25, 13, 25);
      Rect b = new Rect(-165.5, 289.25, 145, 77);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.30 One inside the other")
    void oneInsideTheOther6() {
      Rect a = new Rect(47, 312, 12, 11);
      Rect b = new Rect(28, 263, 97, 120);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.31 Two rectangles, overlapping")
    void twoRectanglesOverlapping() {
      Rect a = new Rect(-132, 121.25, 26, 108);
      Rect b = new Rect(-123, 68.25, 78, 70);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.32 Two rectangles, overlapping")
    void twoRectanglesOverlapping2() {
      Rect a = new Rect(-14.5, -143, 86, 74);
      Rect b = new Rect(31.5, -165, 50, 132);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.33 One above the other, with a gap")
    void oneAboveTheOtherWithAGap6() {
      Rect a = new Rect(127, -300, 25, 139);
      Rect b = new Rect(100, -82, 72, 113);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.34 One above the other, with a gap")
    void oneAboveTheOtherWithAGap7() {
      Rect a = new Rect(173.5, 379, 128, 115);
      Rect b = new Rect(169.5, 230, 113, 49);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.35 One above the other, with a gap")
    void oneAboveTheOtherWithAGap8() {
      Rect a = new Rect(74, 326, 52, 102);
      Rect b = new Rect(42, 47, 96, 129);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 4: Just touching")
  class Step4 {
    @Test
    @DisplayName("4.1 Side by side, just touching")
    void sideBySideJustTouching() {
      Rect a = new Rect(40, 120, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.2 One resting on the other")
    void oneRestingOnTheOther() {
      Rect a = new Rect(130, 60, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.3 Corners touching on a falling diagonal")
    void cornersTouchingOnAFallingDiagonal() {
      Rect a = new Rect(220, 180, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.4 Corners touching on a rising diagonal")
    void cornersTouchingOnARisingDiagonal() {
      Rect a = new Rect(220, 60, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.5 Side by side, with a tiny gap")
    void sideBySideWithATinyGap() {
      Rect a = new Rect(39.75, 120, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.6 One above the other, with a tiny gap")
    void oneAboveTheOtherWithATinyGap() {
      Rect a = new Rect(130, 180.25, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.7 Overlapping by a sliver")
    void overlappingByASliver() {
      Rect a = new Rect(219.75, 120, 60, 40);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.8 A line (width 0) through a rectangle")
    void aLineWidth0ThroughARectangle() {
      Rect a = new Rect(150, 80, 0, 120);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.9 A point (size 0) inside a rectangle")
    void aPointSize0InsideARectangle() {
      Rect a = new Rect(150, 130, 0, 0);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.10 A point (size 0) on a corner")
    void aPointSize0OnACorner() {
      Rect a = new Rect(100, 180, 0, 0);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.11 A line (height 0) above a rectangle")
    void aLineHeight0AboveARectangle() {
      Rect a = new Rect(120, 80, 60, 0);
      Rect b = new Rect(100, 100, 120, 80);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.12 Side by side, just touching")
    void sideBySideJustTouching2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(40, 120, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.13 One resting on the other")
    void oneRestingOnTheOther2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(130, 60, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.14 Corners touching on a falling diagonal")
    void cornersTouchingOnAFallingDiagonal2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(220, 180, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.15 Corners touching on a rising diagonal")
    void cornersTouchingOnARisingDiagonal2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(220, 60, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.16 Side by side, with a tiny gap")
    void sideBySideWithATinyGap2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(39.75, 120, 60, 40);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.17 One above the other, with a tiny gap")
    void oneAboveTheOtherWithATinyGap2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(130, 180.25, 60, 40);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.18 Overlapping by a sliver")
    void overlappingByASliver2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(219.75, 120, 60, 40);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.19 A line (width 0) through a rectangle")
    void aLineWidth0ThroughARectangle2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(150, 80, 0, 120);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.20 A point (size 0) inside a rectangle")
    void aPointSize0InsideARectangle2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(150, 130, 0, 0);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.21 A point (size 0) on a corner")
    void aPointSize0OnACorner2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(100, 180, 0, 0);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.22 A line (height 0) above a rectangle")
    void aLineHeight0AboveARectangle2() {
      Rect a = new Rect(100, 100, 120, 80);
      Rect b = new Rect(120, 80, 60, 0);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.23 Edge to edge, just touching")
    void edgeToEdgeJustTouching() {
      Rect a = new Rect(297, 160, 14, 156);
      Rect b = new Rect(311, 234, 47, 115);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.24 Edge to edge, with a tiny gap")
    void edgeToEdgeWithATinyGap() {
      Rect a = new Rect(149.25, 219, 29, 49);
      Rect b = new Rect(179, 250, 60, 26);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.25 Edge to edge, just touching")
    void edgeToEdgeJustTouching2() {
      Rect a = new Rect(119, 298, 153, 89);
      Rect b = new Rect(169, 387, 80, 23);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.26 Corner to corner, with a tiny gap")
    void cornerToCornerWithATinyGap() {
      Rect a = new Rect(265, 190, 102, 52);
      Rect b = new Rect(367, 242.75, 17, 117);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.27 Edge to edge, with a tiny gap")
    void edgeToEdgeWithATinyGap2() {
      Rect a = new Rect(88, 55.5, 160, 22);
      Rect b = new Rect(198, 78, 34, 19);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.28 Edge to edge, with a tiny gap")
    void edgeToEdgeWithATinyGap3() {
      Rect a = new Rect(-215, 150, 137, 43);
      Rect b = new Rect(-77.5, 189, 99, 0);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.29 Corner to corner, just touching")
    void cornerToCornerJustTouching() {
      Rect a = new Rect(327, 141, 21, 150);
      Rect b = new Rect(213, 291, 114, 57);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.30 Edge to edge, with a tiny gap")
    void edgeToEdgeWithATinyGap4() {
      Rect a = new Rect(-188, 271.25, 106, 80);
      Rect b = new Rect(-91, 352, 104, 134);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.31 Edge to edge, just touching")
    void edgeToEdgeJustTouching3() {
      Rect a = new Rect(-80.5, 277, 138, 156);
      Rect b = new Rect(-18.5, 243, 72, 34);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.32 Edge to edge, with a tiny gap")
    void edgeToEdgeWithATinyGap5() {
      Rect a = new Rect(-49, -83, 0, 55);
      Rect b = new Rect(-160, -27.75, 114, 39);
      assertThat(RectCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.33 Corner to corner, just touching")
    void cornerToCornerJustTouching2() {
      Rect a = new Rect(180, -52, 96, 42);
      Rect b = new Rect(276, -175, 50, 123);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.34 Corner to corner, just touching")
    void cornerToCornerJustTouching3() {
      Rect a = new Rect(110.5, -48, 141, 114);
      Rect b = new Rect(251.5, 66, 68, 76);
      assertThat(RectCollision.collides(a, b)).isTrue();
    }
  }
}
